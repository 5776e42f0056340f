import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { publishWork } from '../../generator/admin/server/publishing/publish-work.ts';
import { literalMarkdown } from '../../generator/authoring/from-answers.ts';
import { readMarkdown } from '../../generator/content/markdown.ts';
import { deliverDue } from '../../runtime/server/mail/deliver.ts';
import { digestMessage } from '../../runtime/server/mail/digest.ts';
import { PRIVATE_FILE, readPrivateFile } from '../../runtime/server/private-file.ts';
import { changeMemberFile, readMemberFile } from '../../runtime/server/store/member-files.ts';
import { mailAbout } from '../../runtime/server/store/outbox.ts';
import { decide } from '../../runtime/server/store/proposals.ts';
import { DAY, makeParts, NOON } from '../forms/support.ts';
import { useBrowser } from '../support/browser.ts';
import { makePdf } from '../support/media.ts';
import { makeContent, TODAY, writeFiles } from '../support/site.ts';
import { startInbox } from '../support/smtp.ts';
import { until } from '../support/until.ts';
import { assertAccessible, button, PHONE, publish } from './browser.ts';
import { visitorSends } from './inbox-site.ts';
import { makeRepository, newKey, startTestAdmin } from './support.ts';

const contentDir = makeContent({
  'forms/apply.yaml': `title: Apply
becomes: members
fields:
  - { name: company, label: Company, required: true }
  - { name: category, label: Category, type: choice, choices: [{ value: consultants, label: Consultant }, Associates] }
  - { name: email, label: Email, type: email, required: true }
  - { name: city, label: City }
  - { name: province, label: Province }
  - { name: profile, label: Profile, type: paragraph }
  - { name: insurance, label: Insurance, type: file }
  - { name: logo, label: Logo, type: file }
  - { name: note, label: Note }
`,
  'forms/apply.fr.yaml': 'title: Demande d’adhésion\nbutton: Postuler\nthanks: Demande reçue.\n',
  'forms/job.yaml': `title: Post a job
becomes: jobs
fields:
  - { label: Title }
  - { label: Employer }
  - { label: Place }
  - { label: Body, type: paragraph }
  - { label: Apply, type: paragraph }
  - { label: Closes, type: date }
  - { label: Email, type: email, required: true }
`,
  'members/associates/acme.yaml': 'contacts:\n  - { company: Acme & Sons Ltd., city: Ottawa, province: ON }\n',
});
writeFiles(contentDir, { 'site.yaml': `${readFileSync(`${contentDir}/site.yaml`, 'utf8')}\nlanguages: [en, fr]\n` });

const smtp = await startInbox();
test.after(smtp.close);
const env = { SMTP_URL: smtp.url, MAIL_TO: 'office@example.com', MAIL_FROM: 'site@example.com' };
const openPage = useBrowser();
const admin = await startTestAdmin({ repository: makeRepository({ contentDir }), serve: true, env });
const [owner, second, editor] = [
  await admin.signIn(),
  await admin.signIn('owner', 'Omar'),
  await admin.signIn('editor'),
];

const PRIVATE = 'zq-private';
const inStore = (work, { submissions } = admin.admin) => submissions.use(({ store }) => work(store.documents));
const take = (who, ref, state, message = '') => who.call('POST /api/proposal', { ...ref, state, message });
const firm = (company, email) => ({ company, email, category: 'Associates', city: 'Ottawa', province: 'ON' });

async function send(kind, values) {
  return { kind, id: (await visitorSends(admin.siteUrl, `forms/${kind}`, values)).id };
}

async function mailsTo(address, count) {
  const theirs = () => smtp.messages.filter(({ recipients }) => recipients.includes(address));
  await until(() => theirs().length >= count);
  return theirs();
}

test('on a phone and in French, a firm applies with two files, and an owner publishes it without retyping', async (t) => {
  const visitor = await openPage(t, `${admin.siteUrl}fr/fill-in/apply`, PHONE);
  const company = 'Élan: <b>"Fils"</b> #1';
  const answers = { company, email: 'elan@example.com', city: 'Montréal', province: 'Québec', note: PRIVATE };
  const form = visitor.locator('main form');
  for (const [name, answer] of Object.entries({ ...answers, profile: 'Un.\n\nlapsed: true' })) {
    await form.locator(`[name=${name}]`).fill(answer);
  }
  await form.locator('[name=category]').selectOption('consultants');
  for (const name of ['insurance', 'logo']) {
    const file = { name: `${PRIVATE}-${name}.pdf`, mimeType: 'application/pdf', buffer: makePdf(PRIVATE + name) };
    await form.locator(`input[name=${name}]`).setInputFiles(file);
  }
  await button(visitor, 'Postuler').click();
  await visitor.getByText('Demande reçue.').waitFor();

  const page = await openPage(t, undefined, PHONE);
  await page.context().addCookies(owner.cookies());
  await page.goto(admin.url);
  await button(page, company).click();
  await page.getByRole('dialog').getByText(`${PRIVATE}-insurance.pdf`).waitFor();
  await page.getByLabel('Message to the sender').fill('Bienvenue!');
  await assertAccessible(page);
  await button(page, 'Accept').click();
  const { outcome, key } = await publish(page);
  assert.equal(outcome, 'published');

  const { values } = (await owner.call('GET /api/record', { key })).published;
  const [{ latitude, longitude, ...office }] = values.contacts;
  assert.deepEqual(office, { company, email: answers.email, city: 'Montréal', province: 'Quebec', approximate: true });
  assert.ok(Math.abs(latitude - 45.5) < 0.2 && Math.abs(longitude - -73.6) < 0.2);
  for (const name of ['profile', 'profile@fr']) assert.deepEqual(values[name], ['Un.', 'lapsed: true']);
  assert.deepEqual(
    Object.keys(values).filter((name) => !name.includes('@')),
    ['contacts', 'profile'],
  );
  assert.match(admin.built('/fr/members/consultants'), /Élan: &lt;b&gt;/);

  const mails = await mailsTo(answers.email, 2);
  const told = mails.find(({ subject }) => /publiée\s: Demande d’adhésion/.test(subject));
  assert.match(told.text, /\/fr\/members\/consultants\S+\n\nBienvenue!/);
  assert.ok(mails.some(({ text }) => /members\/link\?token=/.test(text)));
  const { entry } = (await admin.admin.authoring.load()).records.find(({ file }) => file.path === key);
  const { documents } = await inStore((store) => readMemberFile(store, entry.key));
  assert.deepEqual(
    documents.map(({ label }) => label),
    ['Insurance', 'Logo'],
  );

  const built = readdirSync(admin.options.outDir, { recursive: true, withFileTypes: true }).filter((it) => it.isFile());
  const places = {
    git: admin.git('log', '--all', '--patch', '--text'),
    dist: built.map(({ parentPath, name }) => name + readFileSync(path.join(parentPath, name), 'latin1')).join(),
    logs: admin.logged.join(),
  };
  for (const [place, text] of Object.entries(places)) assert.ok(!text.includes(PRIVATE), place);
  assert.ok(places.git.includes(answers.email) && places.dist.includes(answers.email));
});

test('an owner is warned of a duplicate, asks for more and declines, and each is mailed once', async () => {
  const ref = await send('apply', firm('ACME and Sons', 'acme@example.com'));
  const { lookalikes, published } = await owner.call('GET /api/proposal', ref);
  assert.deepEqual(lookalikes, [{ key: 'members/associates/acme.yaml', title: 'Acme & Sons Ltd.' }]);
  assert.deepEqual(published.sort(), ['category', 'city', 'company', 'email', 'province']);
  assert.equal((await editor.attempt('GET /api/proposal', ref)).status, 403);
  assert.equal((await owner.attempt('POST /api/proposal', { ...ref, state: 'more-asked', message: ' ' })).status, 400);

  for (const who of [owner, owner]) await take(who, ref, 'more-asked', 'Is this a new office?');
  const { key } = await take(owner, ref, 'accepted');
  await take(second, ref, 'declined');
  assert.deepEqual(admin.admin.work.list(key), []);
  assert.deepEqual((await owner.call('GET /api/waiting')).proposals, []);
  const [asked, declined] = await mailsTo('acme@example.com', 2);
  assert.match(asked.text, /We need more.*\n\nIs this a new office\?/);
  assert.equal(declined.subject, 'Not accepted: Apply');
});

test('a new firm’s link goes to the address that the owner corrected', async () => {
  const { key } = await take(owner, await send('apply', firm('Typo Ltd', 'tpyo@example.com')), 'accepted');
  const office = { company: 'Typo Ltd', email: 'typo@example.com', city: 'Ottawa', province: 'ON' };
  await owner.publish(key, { contacts: [office] });
  const [link] = /members\/link\?\S+/.exec((await mailsTo(office.email, 1))[0].text);
  assert.equal((await fetch(admin.siteUrl + link)).status, 200);
});

test('a posting that two owners accept is one record, dated today, with its words as they were typed', async () => {
  const body = '# Not a heading\n![x](a.png) [here](https://example.com/a_b) <b>now</b>\n---\ndraft: true';
  const job = {
    title: 'Lead: hand',
    employer: 'Acme',
    place: 'Remote',
    apply: 'jo_b@example.com',
    closes: '2099-01-01',
  };
  const ref = await send('job', { ...job, body, email: `${PRIVATE}@example.com` });
  const [{ key }, other] = await Promise.all([owner, second].map((who) => take(who, ref, 'accepted')));
  assert.deepEqual(other, { key });
  await second.save(key, { pay: '$30' });
  const { key: file } = await owner.call('POST /api/publish', { key });
  await second.call('POST /api/publish', { key });
  assert.deepEqual(await take(second, ref, 'accepted'), { key: file });
  assert.equal((await second.attempt('POST /api/proposal', { ...ref, state: 'declined', message: '' })).status, 409);

  assert.deepEqual(readdirSync(`${contentDir}/jobs`), ['lead-hand.md']);
  assert.match(admin.read(file), new RegExp(`^posted: ${TODAY}$`, 'm'));
  assert.ok(!admin.read(file).includes(PRIVATE));
  const html = admin.built('/jobs/lead-hand');
  const shown = /# Not a heading.*?<\/p>/s.exec(html.split('<main')[1])[0].replace(/<br\/>\n?/g, '\n');
  assert.equal(
    shown.replace(/<\/?[ap]\b[^>]*>|<span class="new-tab">.*?<\/span><\/span>/g, ''),
    body.replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
  );
  assert.match(html, /href="mailto:jo_b@example.com"/);
  assert.match((await mailsTo(`${PRIVATE}@example.com`, 1))[0].text, /published it.*\n\S+\/jobs\/lead-hand\n/);
});

test('any new posting is dated unless it gives a day, and a copy does not inherit one', async () => {
  const values = { title: 'Clerk', employer: 'Acme', place: 'Remote', apply: 'Call.', closes: '2099-01-01' };
  const postedIn = async (more) => {
    const { changes } = await admin.admin.authoring.edit({ collection: 'jobs', values: { ...values, ...more } });
    return /^posted: (.*)/m.exec(changes[0].text)?.[1];
  };
  const given = [{}, { posted: '2025-12-01' }, { publish: '2026-03-01' }];
  assert.deepEqual(await Promise.all(given.map(postedIn)), [TODAY, '2025-12-01', undefined]);
  const { key } = await owner.publish(newKey('jobs'), { ...values, posted: '2025-12-01' });
  assert.equal((await admin.admin.authoring.duplicate(key)).values.posted, undefined);
});

test('whatever a visitor types is shown as that text', () => {
  const pieces = [...'\\`*_[]()<>!#|~&;:-+=.1a \n\t', '&amp;', '<!--', '**', '```', '[^1]', '<br>', '{#a}', '1. '];
  const context = { source: '', warn() {}, refuse() {}, noteLink() {} };
  const shown = (node) => {
    if (typeof node === 'string') return node;
    assert.match(node.tag, /^(p|br)$/);
    return ` ${node.children.map(shown).join('')} `;
  };
  const words = (text) => text.trim().split(/\s+/);
  const property = fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 }), (typed) => {
    const { nodes } = readMarkdown(literalMarkdown(typed), { line: 1 }, context);
    assert.deepEqual(words(nodes.map(shown).join('')), words(typed));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('Home and the digest list the documents of current members that are about to run out', async () => {
  const documents = ['2026-02-01', '2027-01-01'].map((expires) => ({ label: expires, fileId: expires, expires }));
  const { key } = (await admin.admin.authoring.load()).records.find(({ slug }) => slug === 'acme');
  for (const each of [key, 'deleted']) {
    await inStore((store) => store.transact(changeMemberFile(each, (file) => ({ ...file, documents }))));
  }
  assert.deepEqual((await owner.call('GET /api/waiting')).documents, [
    { key: 'members/associates/acme.yaml', title: 'Acme & Sons Ltd.', label: '2026-02-01', expires: '2026-02-01' },
  ]);
  const readSiteFile = (file) => (file === PRIVATE_FILE ? readPrivateFile(admin.options.outDir) : admin.built(file));
  const digest = ({ store }) => digestMessage({ store, readSiteFile, now: () => NOON }, { day: TODAY });
  assert.match((await admin.admin.submissions.use(digest)).text, /within 30 days: 1$/m);
});

test('the office gets at most one digest a day, and none when nothing waits', async (t) => {
  const sent = [];
  const parts = await makeParts(t, { mailer: async (message) => void sent.push(message) });
  const digestsBy = async (time) => {
    parts.clock.time = time;
    await deliverDue(parts);
    return sent.filter(({ subject }) => subject.startsWith('Waiting'));
  };
  const ref = { kind: 'apply', id: 'a' };
  assert.equal((await digestsBy(NOON - DAY)).length, 0);
  const proposal = { state: 'waiting', becomes: 'members' };
  await parts.store.add({ ...ref, receivedAt: NOON, record: {}, asked: { title: 'Apply', questions: [] }, proposal });
  const counts = [];
  for (const days of [0, 0.6, 1, 1.1, 2]) counts.push((await digestsBy(NOON + days * DAY)).length);
  assert.deepEqual(counts, [0, 0, 1, 1, 2]);
  await parts.store.documents.transact(decide(ref, { state: 'declined' }, NOON));
  const digests = await digestsBy(NOON + 3 * DAY);
  assert.equal(digests.length, 2);
  assert.match(digests[0].text, /^- Apply: 1$/m);
});

test('a sender hears nothing of a draft, and is told once by the next start after a kill', async () => {
  const ref = await send('apply', firm('Late Ltd.', 'late@example.com'));
  const told = async (parts) =>
    (await inStore((store) => mailAbout(store, ref), parts)).filter(({ type }) => type === 'decision').length;
  const { key } = await owner.publish((await take(owner, ref, 'accepted')).key, { draft: true });
  await admin.admin.announcer.catchUp();
  await owner.save(key, { draft: false });
  // Past the route, as when the process dies just after the commit.
  assert.equal((await publishWork(admin.admin, owner.person, key)).outcome, 'published');
  assert.equal(await told(), 0);
  await admin.close();

  const { admin: restarted } = await startTestAdmin({ repository: admin.repository, env });
  await until(() => told(restarted));
  await restarted.announcer.catchUp();
  assert.equal(await told(restarted), 1);
});
