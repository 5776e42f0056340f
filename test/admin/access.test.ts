import assert from 'node:assert/strict';
import { existsSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { test } from 'node:test';
import { openAdminDatabase } from '../../generator/admin/server/database.ts';
import { invite } from '../../generator/admin/server/people/accounts.ts';
import { codeAsTyped } from '../../generator/admin/server/people/auth.ts';
import { adminRoutes } from '../../generator/admin/server/routes/index.ts';
import { receiveFile } from '../../generator/admin/server/uploads/uploads.ts';
import { makePdf } from '../support/media.ts';
import { makeContent } from '../support/site.ts';
import { startInbox } from '../support/smtp.ts';
import { clientOf, gitIn, newKey, startTestAdmin } from './support.ts';

const inbox = await startInbox();
const running = await startTestAdmin({
  env: { SMTP_URL: inbox.url, MAIL_FROM: 'site@example.com', CLIENT_IP_HEADER: 'x-forwarded-for' },
});
const { url, admin, git, options } = running;
const owner = clientOf(url);
const addPerson = (email) => admin.accounts.add({ email, name: '', role: 'editor' });
const signIn = (email, code, headers) => clientOf(url).attempt('POST /api/session', { email, code }, headers);
const askForCode = (email, headers) => clientOf(url).attempt('POST /api/session/code', { email }, headers);
const from = (address) => ({ 'x-forwarded-for': address });
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const codeIn = ({ text }) => /code is (\w{4}-\w{4}-\w{4})\b/.exec(text)[1];
test.after(inbox.close);

async function mailedCode(email) {
  const count = inbox.messages.length;
  await clientOf(url).call('POST /api/session/code', { email });
  const message = (await inbox.waitFor(count + 1)).at(-1);
  assert.deepEqual(message.recipients, [email.toLowerCase()]);
  return codeIn(message);
}

test('the first account needs the printed address, which works once', async () => {
  const first = { email: 'Olive@Example.com', name: 'Olive Owner', token: new URL(running.setupUrl).hash.slice(1) };
  assert.deepEqual(await owner.call('GET /api/session'), { person: null, needsSetup: true, sendsMail: true });
  assert.equal((await owner.attempt('POST /api/setup', { ...first, token: 'guess' })).status, 403);
  assert.equal((await owner.call('POST /api/setup', first)).person.role, 'owner');
  assert.equal((await owner.call('GET /api/session')).person.email, 'olive@example.com');
  assert.equal((await clientOf(url).attempt('POST /api/setup', { ...first, email: 'b@example.com' })).status, 403);
});

test('every route refuses a stranger and a removed person, and an owner’s route refuses an editor', async () => {
  const [editor, removed] = [await running.signIn('editor'), await running.signIn('owner', 'Remy Removed')];
  await removed.call('GET /api/people');
  const code = await admin.accounts.codeFor(removed.person.email);
  await owner.call('DELETE /api/people', { id: removed.person.id });
  assert.equal((await signIn(removed.person.email, code)).status, 400);
  const routes = adminRoutes();
  assert.deepEqual(
    routes.filter(({ access }) => access === 'anyone').map(({ name }) => name),
    [
      ...['GET /api/session', 'POST /api/session/code', 'POST /api/session', 'DELETE /api/session', 'POST /api/setup'],
      ...['GET /favicon.ico', 'GET /assets/:name', 'GET /{*screen}'],
    ],
  );
  for (const { name, access } of routes.filter((route) => route.access !== 'anyone')) {
    const [method, pattern] = name.split(' ');
    const statusFor = async (client) => (await client.send(pattern.replace(/:\w+|\{\*\w+\}/g, 'x'), { method })).status;
    assert.deepEqual([await statusFor(clientOf(url)), await statusFor(removed)], [401, 401], name);
    assert.equal([401, 403].includes(await statusFor(editor)), access === 'owner', name);
    if (/people|member-file|inbox|mailing|changed-events|launch|samples|backup/.test(name))
      assert.equal(access, 'owner', name);
  }
  assert.deepEqual(running.logged, []);
});

test('an editor cannot reach the settings by any way round', async () => {
  const editor = await running.signIn('editor');
  const key = 'site.yaml';
  const { published, previewUrl } = await owner.call('GET /api/record', { key });
  const { commit } = await owner.publish(key, { contact: { ...published.values.contact, phone: '416-555-0199' } });
  const work = { key, base: published, edit: { values: {}, group: '', files: {} }, revision: 0 };
  for (const [name, input] of [
    ['GET /api/record', { key }],
    ['PUT /api/work', work],
    ['PUT /api/work', { ...work, key: 'SITE.YAML' }],
    ['POST /api/publish', { key }],
    ['POST /api/delete', { key, hash: published.hash }],
    ['POST /api/restore', { key, commit, side: 'before' }],
    ['POST /api/undo', { commit }],
  ]) {
    assert.equal((await editor.attempt(name, input)).status, 403, name);
  }
  assert.equal((await editor.send(previewUrl)).status, 403);
  assert.equal(git('rev-parse', 'HEAD'), commit);
});

test('an invited person signs in with a mailed code, which works once, and signs out', async () => {
  const email = 'dana@example.com';
  const invitation = await owner.call('POST /api/people', { email, name: 'Dana Example', role: 'editor' });
  assert.deepEqual([invitation.mailed, invitation.code], [true, undefined]);
  assert.ok(inbox.messages.at(-1).text.includes(url));

  const [code, dana] = [await mailedCode('Dana@example.com'), clientOf(url)];
  const { person } = await dana.call('POST /api/session', { email: ` ${email}`, code: code.replace(/.../, '$& ') });
  assert.equal(person.name, 'Dana Example');
  assert.match((await signIn(email, code)).body.message, /has been used/);

  const cookie = dana
    .cookies()
    .map(({ name, value }) => `${name}=${value}`)
    .join('; ');
  assert.equal((await clientOf(url).attempt('GET /api/status', {}, { cookie })).status, 200);
  await dana.call('DELETE /api/session');
  assert.equal((await clientOf(url).attempt('GET /api/status', {}, { cookie })).status, 401);
});

test('no requests or guesses, from the owner’s network or from many, spoil a code or keep it from being used', async () => {
  const { code, person } = await invite(options.dataDir, 'target@example.com', false);
  const { email } = person;
  const office = from('192.0.2.1');
  const guess = (headers) => signIn(email, '0000-0000-0000', headers);
  const count = inbox.messages.length;
  const fromOne = await Promise.all([...times(25, () => askForCode(email, office)), ...times(25, () => guess(office))]);
  const counted = (status) => fromOne.filter((answer) => answer.status === status).length;
  assert.deepEqual([200, 400, 429].map(counted), [20, 20, 10]);

  const fromMany = times(20, (index) => guess(from(`198.51.100.${index}`)));
  assert.equal((await signIn(email, code, office)).body.person.email, email);
  assert.deepEqual(new Set((await Promise.all(fromMany)).map(({ status }) => status)), new Set([400]));

  // The mailbox is spared all but three repeats, and the next code is sent at once.
  await inbox.waitFor(count + 3);
  assert.equal((await signIn(email, await mailedCode(email))).status, 200);
  const repeats = inbox.messages.slice(count).map(({ text }) => text.includes(code));
  assert.deepEqual(repeats, [true, true, true, false]);
});

test('requests made at once all mail the same code', async () => {
  const { email } = addPerson('twice@example.com');
  const count = inbox.messages.length;
  await Promise.all(times(3, () => askForCode(email)));
  const codes = (await inbox.waitFor(count + 3)).slice(count).map(codeIn);
  assert.equal(new Set(codes).size, 1);
  assert.equal((await signIn(email, codes[0])).status, 200);
});

test('an address with no account gets no mail, and the same answers as one with a live or an expired code', async () => {
  const count = inbox.messages.length;
  const guesses = (email, caller) => Promise.all(times(5, () => signIn(email, '123456', from(caller))));
  const expected = [await askForCode('nobody@example.com'), await guesses('nobody@example.com', '192.0.2.2')];
  const { email } = addPerson('known@example.com');
  assert.deepEqual([await askForCode(email), await guesses(email, '192.0.2.3')], expected);
  const mailed = (await inbox.waitFor(count + 1)).slice(count);
  assert.deepEqual(
    mailed.map(({ recipients }) => recipients),
    [[email]],
  );

  const database = openAdminDatabase(options.dataDir, 'accounts.db');
  database.prepare('UPDATE signInCode SET expiresAt = ?').run([new Date(Date.now() - 1000).toISOString()]);
  database.close();
  assert.deepEqual(await signIn(email, codeIn(mailed[0])), expected[1][0]);
});

test('a code is read in any case and spacing, and with letters for the digits that they look like', () => {
  assert.equal(codeAsTyped(' 7kqm 2xwd–9oIl\n'), '7KQM-2XWD-9011');
});

test('an invitation gives its role, and a new code does not bring a removed person back', async () => {
  const invited = { email: 'robin@example.com', name: 'Robin Example' };
  await owner.call('POST /api/people', { ...invited, role: 'editor' });
  const { person } = await owner.call('POST /api/people', { ...invited, role: 'owner' });
  const { code } = await owner.call('POST /api/people/code', person);
  assert.equal((await signIn(person.email, code)).body.person.role, 'owner');
  await owner.call('DELETE /api/people', person);
  assert.equal((await owner.attempt('POST /api/people/code', person)).status, 404);
  assert.ok(!admin.accounts.list().some(({ email }) => email === person.email));
});

test('a code from the terminal works while the admin runs, even after another is asked for', async () => {
  const { code, person } = await invite(options.dataDir, 'Terminal@example.com', true);
  assert.equal(await mailedCode(person.email), code);
  assert.equal((await signIn(person.email, code)).body.person.role, 'owner');
  await owner.call('DELETE /api/people', { id: person.id });
});

test('the last owner can be neither removed nor made an editor, and a new role counts at once', async () => {
  const { person } = await owner.call('GET /api/session');
  assert.equal((await owner.attempt('DELETE /api/people', person)).status, 409);
  assert.equal((await owner.attempt('PUT /api/people', { ...person, role: 'editor' })).status, 409);
  const second = await running.signIn('owner', 'Sam Second');
  await owner.call('PUT /api/people', { ...second.person, role: 'editor' });
  assert.equal((await second.attempt('GET /api/people')).status, 403);
});

test('a request from another origin, or under an unknown name, is refused', async () => {
  const input = { email: 'planted@example.com', name: '', role: 'owner' };
  for (const headers of [
    { origin: 'https://example.org' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site' },
  ]) {
    assert.equal((await owner.attempt('POST /api/people', input, headers)).status, 403);
    assert.equal((await owner.attempt('GET /api/people', {}, headers)).status, 403);
  }
  assert.ok(!admin.accounts.list().some(({ email }) => email === input.email));
  assert.equal((await owner.attempt('GET /api/people', {}, { origin: new URL(url).origin })).status, 200);

  const statusUnder = (host) =>
    new Promise((resolve) =>
      request(`${url}api/session`, { headers: { host } }, (answer) => resolve(answer.resume().statusCode)).end(),
    );
  assert.deepEqual(
    await Promise.all(['example.org', 'localhost.example.org', 'localhost:8080'].map(statusUnder)),
    [403, 403, 200],
  );
});

test('no key, name or category leads out of the content folder', async () => {
  const head = git('rev-parse', 'HEAD');
  for (const key of [
    '../outside.yaml',
    'news/../../outside.md',
    'galleries/../gallery.yaml',
    'news/..\\x.md',
    '/etc/x.yaml',
    '.git/config',
  ]) {
    assert.equal((await owner.attempt('GET /api/record', { key })).status, 404, key);
    assert.equal((await owner.attempt('POST /api/restore', { key, commit: head, side: 'after' })).status, 404, key);
  }
  for (const file of ['../.gitignore', '../data/admin/accounts.db', 'site.yaml']) {
    assert.equal((await owner.send(`/files/content?path=${file}`)).status, 404, file);
  }
  const { hash, file } = (await owner.upload('../../outside.pdf', makePdf())).body;
  assert.equal(file.name, 'outside.pdf');
  const edit = {
    values: { date: '2025-01-02', pdf: '../../outside.pdf' },
    group: '',
    files: { '../../outside.pdf': hash },
  };
  assert.equal(
    (await owner.attempt('PUT /api/work', { key: newKey('minutes'), base: null, edit, revision: 0 })).status,
    400,
  );

  const member = newKey('members');
  await owner.save(
    member,
    { contacts: [{ company: 'Northline', city: 'Toronto', province: 'ON' }] },
    { group: '../..' },
  );
  assert.equal((await owner.attempt('POST /api/publish', { key: member })).status, 422);
  const { key } = await owner.publish(member, {}, { group: 'consultants', name: '../../../outside' });
  assert.equal(key, 'members/consultants/outside.yaml');
  assert.equal(git('status', '--porcelain'), '');
});

test('with no repository, or nothing committed, the admin says what to type and makes nothing', async () => {
  const contentDir = makeContent();
  const repository = { contentDir, root: path.dirname(contentDir) };
  await assert.rejects(startTestAdmin({ repository }), /not in a git repository[\s\S]*git init/);
  gitIn(repository.root)('init');
  await assert.rejects(startTestAdmin({ repository }), /has been committed[\s\S]*git commit/);
  assert.equal(existsSync(path.join(repository.root, 'data')), false);
});

test('a heavy drawing, deep nesting and an overlong edit are each refused with their cause', async () => {
  const effects = '<feTurbulence baseFrequency="0.9" numOctaves="9"/><feMorphology radius="200"/>'.repeat(200);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="2400" height="2400"><filter id="f">${effects}</filter>
    <rect width="2400" height="2400" filter="url(#f)"/></svg>`;
  const drawing = owner.upload('heavy.svg', svg);

  const key = 'pages/about.md';
  const work = { key, base: null, revision: 0, edit: { values: { title: 'DEEP' }, group: '', files: {} } };
  const body = JSON.stringify(work).replace('"DEEP"', '['.repeat(5000) + ']'.repeat(5000));
  const deep = await owner.send('/api/work', { method: 'PUT', body, headers: { 'content-type': 'application/json' } });
  assert.match(`${deep.status} ${(await deep.json()).message}`, /^400 .*nested more than 100/);

  const text = 'word '.repeat(480_000);
  for (const edit of [{ raw: text }, { values: { body: text } }]) {
    const { status } = await owner.attempt('PUT /api/work', { ...work, edit: { ...work.edit, ...edit } });
    assert.deepEqual([status, admin.work.list(key)], [413, []]);
  }
  assert.match((await drawing).body.message, /more than 4 seconds to draw/);
});

test('an upload that fills the disk is refused, and the admin goes on', {
  skip: !existsSync('/dev/full'),
}, async (t) => {
  // Every write to /dev/full fails as it would on a full disk.
  const file = path.join(options.dataDir, 'full');
  symlinkSync('/dev/full', file);
  t.mock.method(admin.uploads, 'receive', (_hash, _name, sent, length) => receiveFile(sent, length, file, 50e6));
  const { status, body } = await owner.upload('large.pdf', Buffer.alloc(5e6));
  assert.match(`${status} ${body.message}`, /^507 .*disk is full/);
  await owner.call('GET /api/status');
});
