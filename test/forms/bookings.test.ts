// Bookings over HTTP, with a clock and a manifest that each test sets.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from '../../generator/build/build.ts';
import { cancelLink } from '../../runtime/server/staff/links.ts';
import { eraseAddress, heldAbout } from '../../runtime/server/staff/removal.ts';
import { accountOfBooking } from '../../runtime/server/store/accounts.ts';
import { ownPartOf } from '../../runtime/server/store/attendee-data.ts';
import { site } from '../../templates/site.tsx';
import { buildOptions, makeContent } from '../support/site.ts';
import { buildBookingSite, FILES, golf, PRICES } from './booking-site.ts';
import { formsAt } from './content-site.ts';
import { siteFiles, startForms } from './support.ts';

const manifestOf = async (files) => JSON.parse((await buildBookingSite(files)).read('.server/forms.json'));
const BEFORE = await manifestOf();
const REPRICED = await manifestOf({
  'forms/golf.yaml': golf(`
  - { value: Golf only, label: Eighteen holes, amount: 200, tax: HST }
  - { label: Dinner only, amount: 60 }`),
});
const editionIn = ({ forms }) => forms.find(({ name }) => name === 'golf').edition;

const DANA = { id: 'dana', name: 'Dana Example', email: 'dana@example.com' };
const [ANN, BOB] = [
  { player: 'Ann', ticket: 'Golf only' },
  { player: 'Bob', ticket: 'Golf and dinner' },
];
const flat = (attendees) =>
  Object.fromEntries(
    attendees.flatMap((each, at) => Object.entries(each).map(([name, value]) => [`attendees.${at}.${name}`, value])),
  );

async function start(t) {
  const published = { manifest: BEFORE };
  const forms = await startForms(t, { readSiteFile: (file) => siteFiles(published.manifest)(file) });
  const { store, url } = forms;
  const link = async (kind = 'golf') => cancelLink(url, await store.get(kind, 'dana'));
  return {
    ...forms,
    ...formsAt(url),
    published,
    link,
    players: async () => (await store.get('golf', 'dana')).booking.attendees.map(({ player }) => player),
    account: (kind = 'golf') => accountOfBooking(store.documents, { kind, id: 'dana' }),
    async change(revision, attendees, more = {}, kind = 'golf') {
      const body = new URLSearchParams({ revision, ...flat(attendees), ...more });
      const response = await fetch(`${await link(kind)}&change`, { method: 'POST', body });
      return `${response.status} ${await response.text()}`;
    },
  };
}

test('the server works out the total, and says what is wrong with a party', async (t) => {
  const { post, store } = await start(t);
  for (const [attendees, field, message] of [
    [undefined, 'attendees', /at least one person/],
    [['Ann'], 'attendees', /must be a list/],
    [Array(5).fill(ANN), 'attendees', /at most 4 people/],
    [[ANN, { ticket: 'Golf only' }], 'attendees.1.player', /Fill in “Player \(person 2\)”/],
    [[{ ...ANN, ticket: 'Free' }], 'attendees.0.ticket', /Golf and dinner; Golf only/],
    [[{ ...ANN, player: {} }], 'attendees.0.player', /must be text/],
  ]) {
    const answer = await post('golf', { ...DANA, attendees });
    assert.deepEqual([answer.code, answer.field], [400, field]);
    assert.match(answer.message, message);
  }
  assert.equal(await store.count('golf'), 0);
  const receipt = { code: 200, ok: true, id: 'dana', status: 'confirmed', total: 44_070 };
  assert.deepEqual(await post('golf', { ...DANA, attendees: [ANN, BOB], total: 1 }), receipt);
  assert.equal((await post('golf', { ...DANA, attendees: [ANN] })).code, 409);
});

test('a page from before a price changed books nothing, but its retry keeps the price that it was shown', async (t) => {
  const { post, postPlain, published, store } = await start(t);
  const sent = { ...DANA, attendees: [ANN], form_edition: editionIn(BEFORE) };
  await post('golf', sent);
  published.manifest = REPRICED;
  assert.equal((await post('golf', sent)).total, 18_645);
  const lee = { name: 'Lee', email: 'lee@example.com', form_edition: editionIn(BEFORE), ...flat([ANN, BOB]) };
  assert.equal((await post('golf', lee)).reason, 'changed');
  assert.match(
    await (await postPlain('golf', lee)).text(),
    /value="Bob".*Eighteen holes.*\$226\.00.*prices or questions/s,
  );
  assert.equal(await store.count('golf'), 1);
});

test('the link keeps a booking’s prices, sells a new ticket only at a price seen, and no withdrawn one', async (t) => {
  const { post, published, change, account } = await start(t);
  await post('golf', { ...DANA, attendees: [ANN, BOB] });
  published.manifest = REPRICED;
  assert.match(await change(0, [ANN, BOB, BOB]), /^409.*“Golf and dinner” is no longer on sale/s);
  const party = [ANN, BOB, ANN, { player: 'Cy', ticket: 'Dinner only' }];
  assert.match(await change(0, party, { form_edition: editionIn(BEFORE) }), /^409.*price has changed.*value="Cy"/s);
  assert.match(await change(0, party, { form_edition: editionIn(REPRICED) }), /^200.*You owe \$687\.15/s);
  assert.deepEqual((await account()).numbers, ['INV-00001', 'CN-00001', 'INV-00002']);
});

test('opening the link changes nothing, a stale page overwrites nothing, and papers are its own', async (t) => {
  const { post, link, change, players } = await start(t);
  await post('golf', { ...DANA, attendees: [ANN, BOB] });
  await post('golf', { name: 'Lee', email: 'lee@example.com', attendees: [ANN] });
  const typeOf = async (query) => (await fetch((await link()) + query)).headers.get('content-type');
  assert.match(await typeOf('&change&revision=0&attendees.0.player=X'), /html/);
  assert.match(await typeOf('&paper=INV-00001'), /pdf/);
  assert.match(await typeOf('&paper=INV-00002'), /html/);
  assert.equal((await fetch(`${await link()}0&paper=INV-00001`)).status, 404);

  for (const _ of [1, 2]) assert.match(await change(0, [ANN, { ...BOB, player: '<Cy>' }]), /^200.*saved.*&lt;Cy&gt;/s);
  assert.match(await change(0, [{ ...ANN, player: 'Di' }, BOB]), /^409.*Somebody changed.*Di, Golf only/s);
  assert.deepEqual(await players(), ['Ann', '<Cy>']);
});

test('once the form closes nobody is added, and from the event’s day nothing is credited', async (t) => {
  const { post, link, change, clock, account } = await start(t);
  await post('golf', { ...DANA, attendees: [ANN, BOB] });
  clock.time = Date.UTC(2099, 7, 18, 17);
  assert.match(await change(0, [ANN, BOB, ANN]), /^409.*Nobody can be added/s);
  assert.match(await change(0, [ANN]), /^200/);
  clock.time = Date.UTC(2099, 7, 19, 17);
  assert.match(await change(1, [BOB]), /^409.*too late/s);
  assert.equal((await fetch(await link(), { method: 'POST' })).status, 409);
  assert.equal((await account()).invoice, 'INV-00002');
});

test('a ticket with no attendees is a party of one, and with no billing there is no invoice', async (t) => {
  const { post, published, change, account } = await start(t);
  published.manifest = { ...BEFORE, billing: undefined, french: undefined };
  assert.equal((await post('talk', DANA)).field, 'ticket');
  for (const _ of [1, 2]) assert.equal((await post('talk', { ...DANA, ticket: 'Golf only' })).total, 18_645);
  assert.match(await change(0, [{ ticket: 'Golf and dinner' }], {}, 'talk'), /^200.*\$254\.25/s);
  assert.equal(await account('talk'), undefined);
});

test('erasing an attendee blanks their answers, and leaves the booking and its invoice', async (t) => {
  const { post, store, players, account, clock } = await start(t);
  await post('golf', { ...DANA, attendees: [ANN, { ...BOB, player_email: 'Bob@example.com' }] });
  const [held] = await heldAbout(store, 'bob@example.com');
  const own = ownPartOf(held, 'bob@example.com');
  assert.deepEqual([own.record, own.booking.attendees.map(({ player }) => player)], [{}, ['Bob']]);
  assert.equal((await eraseAddress(store, 'bob@example.com', clock.time)).count, 1);
  assert.deepEqual([await players(), await heldAbout(store, 'bob@example.com')], [['Ann', ''], []]);
  assert.equal((await store.places('golf')).confirmed, 2);
  await eraseAddress(store, DANA.email, clock.time);
  assert.deepEqual([await store.count('golf'), (await account()).numbers], [0, ['INV-00001']]);
});

test('a form that could be priced wrongly does not build', async () => {
  const mistakes = {
    tax: [golf(PRICES.replace('HST', 'GST')), /no tax named "GST"/],
    none: [golf(' []'), /no prices for it/],
    twice: [golf(PRICES + PRICES), /listed twice/],
    once: [golf().replace('{ label: Company }', '{ label: Kind, type: ticket }'), /a ticket of their own/],
    file: [golf().replace('Player email, type: email', 'Photo, type: file'), /file cannot be asked/],
    most: [golf().replace('most: 4', 'most: 0'), /cannot be for 0/],
  };
  const files = Object.entries(mistakes).map(([name, [text]]) => [`forms/${name}.yaml`, text]);
  const { problems } = await build(buildOptions(makeContent({ ...FILES, ...Object.fromEntries(files) })), site);
  for (const [name, [, message]] of Object.entries(mistakes)) {
    const problem = problems.find(({ file, severity }) => file === `forms/${name}.yaml` && severity === 'error');
    assert.match(String(problem?.message), message);
  }
});
