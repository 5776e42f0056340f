// The real `admin` and `serve` programs send renewals while visitors register. `BENCH_SMALL=1` only checks that this runs.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { clientOf } from '../admin/client.ts';
import { startServerProcess } from '../forms/server-process.ts';
import { contentWithDues, mailSettings, manyFirms } from '../renewals/site.ts';
import { runCli, startCli } from '../support/cli.ts';
import { commitContent } from '../support/git.ts';
import { startInbox } from '../support/smtp.ts';
import { until } from '../support/until.ts';
import { median } from './timing.ts';

const FIRMS = process.env.BENCH_SMALL ? 60 : 3000;
const VISITOR_EVERY_MS = 200;
const PATIENCE_MS = 30 * 60 * 1000;

const SEMINAR = `title: Seminar
capacity: 100000
fields:
  - { name: attendee, label: Name, type: name, required: true }
  - { name: email, label: Email, type: email, required: true }
`;

async function mebibytesOf(pid) {
  return Number((await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)])).stdout) / 1024;
}

/** The milliseconds until the form is answered, and until its confirmation reaches the mail server. */
async function register(siteUrl, email, arrivedAt) {
  const started = performance.now();
  const body = JSON.stringify({ attendee: 'Dana Example', email });
  assert.ok((await fetch(`${siteUrl}forms/seminar`, { method: 'POST', body })).ok);
  const answer = performance.now() - started;
  return { answer, confirmation: (await until(() => arrivedAt.get(email), PATIENCE_MS)) - started };
}

async function send({ client, siteUrl, smtp, pids }) {
  const [arrivedAt, invoiced] = [new Map(), []];
  smtp.hooks.beforeAnswer = ({ recipients: [to], attachments }) => {
    arrivedAt.set(to, performance.now());
    if (attachments[0]?.contentType === 'application/pdf') invoiced.push(to);
    smtp.messages.length = 0;
  };
  // The admin's first build is over by the time that a person has found the screen.
  await until(async () => (await client.call('GET /api/status')).site !== 'building', PATIENCE_MS);
  await register(siteUrl, 'first@example.com', arrivedAt);

  const openedAt = performance.now();
  const { firms: offers } = await client.call('GET /api/renewals');
  const listing = performance.now() - openedAt;
  const memory = [await Promise.all(pids.map(mebibytesOf))];
  const visits = [];
  const timers = [
    setInterval(
      () => visits.push(register(siteUrl, `visitor${visits.length}@example.com`, arrivedAt)),
      VISITOR_EVERY_MS,
    ),
    setInterval(async () => memory.push(await Promise.all(pids.map(mebibytesOf))), 500),
  ];
  const startedAt = performance.now();
  try {
    assert.equal((await client.call('POST /api/renewals', { offers })).sent, FIRMS);
    const issuing = performance.now() - startedAt;
    await until(() => invoiced.length >= FIRMS, PATIENCE_MS);
    const mailing = performance.now() - startedAt;
    for (const timer of timers) clearInterval(timer);
    const times = await Promise.all(visits);
    // Long enough for a second copy to follow the last message.
    await sleep(1000);
    const confirmations = times.map(({ confirmation }) => confirmation);
    return [
      { name: `List ${FIRMS} firms that are due`, value: listing, unit: 'ms' },
      { name: `Issue ${FIRMS} invoices`, value: issuing / 1000, unit: 's' },
      { name: 'From Send until the last is mailed with its PDF', value: mailing / 1000, unit: 's' },
      { name: 'Firms mailed twice', value: invoiced.length - new Set(invoiced).size, unit: `of ${FIRMS}` },
      {
        name: `Slowest answer to ${times.length} registrations`,
        value: Math.max(...times.map((it) => it.answer)),
        unit: 'ms',
      },
      { name: 'Their confirmations: median', value: median(confirmations), unit: 'ms' },
      { name: 'Their confirmations: slowest', value: Math.max(...confirmations), unit: 'ms' },
      ...['Admin', 'Form server'].flatMap((name, at) => [
        { name: `${name}: memory before`, value: memory[0][at], unit: 'MiB' },
        { name: `${name}: memory at most`, value: Math.max(...memory.map((each) => each[at])), unit: 'MiB' },
      ]),
    ];
  } finally {
    for (const timer of timers) clearInterval(timer);
  }
}

export async function measure() {
  const cwd = path.dirname(contentWithDues({ ...manyFirms(FIRMS), 'forms/seminar.yaml': SEMINAR }));
  commitContent(cwd);
  const built = await runCli(['build'], { cwd });
  assert.equal(built.status, 0, built.stderr);

  const [smtp, dataDir] = [await startInbox(), path.join(cwd, 'data')];
  const server = await startServerProcess(path.join(cwd, 'dist'), dataDir, mailSettings(smtp));
  const admin = startCli(['admin', '--port', '0', '--data', dataDir], {
    cwd,
    env: { FORM_STORE: 'sqlite', SMTP_URL: '' },
  });
  try {
    const [, url, token] = await admin.waitFor(/(http:\S+\/)setup#(\S+)\s/);
    const client = clientOf(url);
    await client.call('POST /api/setup', { token, email: 'bench@example.com', name: 'Bench' });
    return await send({ client, siteUrl: server.url, smtp, pids: [admin.child.pid, server.pid] });
  } finally {
    admin.child.kill();
    await Promise.all([admin.finished, server.kill()]);
    await smtp.close();
  }
}
