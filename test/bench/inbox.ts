// The real `admin` program over a SQLite store. Each time is a whole HTTP call, the check of the session included.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { openSqliteStore } from '../../runtime/server/store/sqlite.ts';
import { databaseFile } from '../../runtime/server/store/sqlite-file.ts';
import { addMany } from '../admin/many-submissions.ts';
import { commitContent } from '../support/git.ts';
import { makeContent } from '../support/site.ts';
import { withAdminIn } from './admin.ts';
import { median } from './timing.ts';

const COUNT = process.env.BENCH_SMALL ? 1000 : 100_000;
const TRIES = 5;
const kind = 'guidelines';

/** What to time, each with a check that the answer was the whole one. */
function jobs({ call, send }) {
  const page = async (query) => (await call('POST /api/inbox/page', { kind, ...query })).entries.length;
  const deep = { receivedAt: Date.now() - 2 * 365 * 24 * 3600_000, id: 'a' };
  const address = (n) => ({ address: `person${n}@example.com` });
  return {
    'Opening the inbox': async () => (await call('GET /api/inbox')).forms.length === 4,
    'The newest page of a form': async () => (await page({})) === 50,
    'A page two years back': async () => (await page({ after: deep })) === 50,
    'A page of one guideline': async () => (await page({ answer: { name: 'Guideline', value: 'Lead' } })) === 50,
    'A search of every form that finds nothing': async () =>
      (await call('POST /api/inbox/search', { search: 'zyxt' })).length === 0,
    'All about one address': async (n) => (await call('POST /api/inbox/address', address(n))).entries.length > 0,
    'The guideline report, over everything': async () =>
      (await call('GET /api/inbox/report', { by: 'month' })).whole.total.requests === 0.8 * COUNT,
    'Every guideline request as CSV': async () => {
      const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ kind }) };
      return (await (await send('/api/inbox/csv', init)).text()).split('\r\n').length === 0.8 * COUNT + 2;
    },
    'Erasing one address': async (n) => (await call('POST /api/inbox/address/erase', address(n))).count > 0,
  };
}

export async function measure() {
  const cwd = path.dirname(makeContent());
  commitContent(cwd);
  const store = await openSqliteStore(databaseFile(path.join(cwd, 'data')));
  await addMany(store, COUNT);
  await store.close();

  return withAdminIn(cwd, async ({ client, pid }) => {
    const rows = [{ name: `Stored, with each time the median of ${TRIES}`, value: COUNT, unit: 'records' }];
    for (const [name, job] of Object.entries(jobs(client))) {
      const times = [];
      for (let n = 0; n < TRIES; n++) {
        const started = performance.now();
        assert.ok(await job(n), name);
        times.push(performance.now() - started);
      }
      rows.push({ name, value: median(times), unit: 'ms' });
    }
    const memory = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;
    return [...rows, { name: 'The admin’s memory afterwards', value: memory, unit: 'MiB' }];
  });
}
