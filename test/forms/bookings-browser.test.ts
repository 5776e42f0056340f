import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { extractText } from 'unpdf';
import { assertAccessible, ready, useBrowser } from '../support/browser.ts';
import { serveSite } from '../support/serve.ts';
import { startInbox } from '../support/smtp.ts';
import { until } from '../support/until.ts';
import { PHONE } from '../support/visitor.ts';
import { buildBookingSite } from './booking-site.ts';

const open = useBrowser();
const inbox = await startInbox();
test.after(() => inbox.close());
const { url } = await serveSite((await buildBookingSite()).outDir, {
  SMTP_URL: inbox.url,
  MAIL_TO: 'office@example.com',
});

async function mailTo(address, subject) {
  const find = () => inbox.messages.find((each) => each.recipients.includes(address) && subject.test(each.subject));
  await until(find);
  return find();
}

const linkIn = ({ text }) => url + /forms\/golf\/cancel\S+/.exec(text)[0];
const textOf = async (bytes) => (await extractText(new Uint8Array(bytes), { mergePages: true })).text;
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const answer = (page, index, name) => page.locator(`[name="attendees.${index}.${name}"]`);
const players = (page) => page.locator('[name$=".player"]').evaluateAll((all) => all.map(({ value }) => value));
const sums = async (page) => (await page.locator('.party-sums').innerText()).replace(/\s+/g, ' ');

async function enter(page, index, player, ticket) {
  await answer(page, index, 'player').fill(player);
  await answer(page, index, 'ticket').selectOption(ticket);
}

async function enterBooker(page, email) {
  const form = page.locator('[data-form=golf]');
  for (const [name, value] of Object.entries({ name: 'Dana Example', email, company: 'Élan & Fils' })) {
    await form.locator(`[name=${name}]`).fill(value);
  }
}

test('a firm books four on a phone, swaps one and drops one, and the invoices are right', async (t) => {
  const scripts = new Map();
  const page = await open(t, `${url}events/golf`, {
    ...PHONE,
    allow: [/Failed to load resource/, /Failed to fetch/],
    prepare: (blank) =>
      blank.on(
        'response',
        (got) => got.url().endsWith('.js') && !scripts.has(got.url()) && scripts.set(got.url(), got.body()),
      ),
  });
  await enterBooker(page, 'dana@example.com');
  await ready(page, 'booking');
  const bytes = (await Promise.all(scripts.values())).reduce((sum, script) => sum + gzipSync(script).length, 0);
  t.diagnostic(`${bytes} bytes of script`);
  assert.ok(bytes > 10_000 && bytes < 88_000, `${bytes} bytes of script`);

  for (const [index, player] of ['Dana', 'Wrong', 'Sam', 'Lee'].entries()) {
    if (index > 0) await press(page, 'Add a person');
    await enter(page, index, player, index === 0 ? 'Golf only' : 'Golf and dinner');
  }
  assert.equal(await page.getByRole('button', { name: 'Add a person' }).count(), 0);
  await press(page, 'Remove person 2');
  await page.reload();
  await until(async () => (await players(page)).join() === 'Dana,Sam,Lee');
  assert.equal(await page.locator('.form-reworded').count(), 0);

  await press(page, 'Add a person');
  await page.keyboard.type('Zoé');
  await page.keyboard.press('Enter');
  await page.getByText('Choose an answer for “Ticket (person 4)”.').waitFor();
  await answer(page, 3, 'ticket').selectOption('Golf and dinner');
  assert.equal(await sums(page), '3 × Golf and dinner $675.00 1 × Golf only $165.00 HST (13%) $109.20 Total $949.20');
  await assertAccessible(page, '[data-island=booking]');

  // The server takes it, and its answer is lost.
  await page.route('**/forms/golf', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, 'Register');
  await press(page, 'Try again');
  await page.getByText('Total: $949.20').waitFor();

  const confirmation = await mailTo('dana@example.com', /You are registered/);
  assert.match(confirmation.text, /1\. Dana – Golf only\n2\. Sam – Golf and dinner\n.*\n4\. Zoé.*Total: \$949\.20/s);
  assert.match((await mailTo('office@example.com', /^Golf: Dana/)).text, /Person 4\nPlayer: Zoé\n.*Total: \$949\.20/s);
  const first = await mailTo('dana@example.com', /INV-00001/);
  assert.match(await textOf(first.attachments[0].content), /Élan & Fils.*\$109\.20.*\$949\.20/s);

  await page.goto(linkIn(confirmation));
  await answer(page, 1, 'player').fill('Robin');
  await press(page, 'Save changes');
  await page.getByText('Your changes are saved.').waitFor();
  assert.equal(await page.locator('.booking-papers a').count(), 1);
  await press(page, 'Remove person 3');
  await page.getByText('Nothing changes until you save.').waitFor();
  await press(page, 'Save changes');
  await page.getByText('You owe $694.95').waitFor();
  assert.deepEqual(await players(page), ['Dana', 'Robin', 'Zoé']);
  await assertAccessible(page, 'main');
  assert.deepEqual(await page.locator('.booking-papers dd').allInnerTexts(), ['$949.20', '$949.20', '$694.95']);
  const href = await page.getByRole('link', { name: 'Invoice INV-00002' }).evaluate((link) => link.href);
  assert.match(await textOf(await (await fetch(href)).arrayBuffer()), /\$615\.00.*\$79\.95.*\$694\.95/s);
  await mailTo('dana@example.com', /CN-00001/);
  await mailTo('dana@example.com', /INV-00002/);
});

test('with no JavaScript, in French: people are added and removed, the total is shown, and it is cancelled', async (t) => {
  const page = await open(t, `${url}fr/events/golf`, { ...PHONE, javaScriptEnabled: false, allow: [/status of 400/] });
  await enterBooker(page, 'zoe@example.com');
  await enter(page, 0, 'Erreur', 'Golf and dinner');
  for (const [index, player] of ['Zoé', 'Luc'].entries()) {
    await press(page, 'Ajouter une personne');
    await enter(page, index + 1, player, 'Golf only');
  }
  await press(page, 'Retirer la personne 1');
  assert.equal(await sums(page), '2 × Golf seulement 330,00 $ TVH (13 %) 42,90 $ Total 372,90 $');
  await answer(page, 1, 'player').fill('');
  await page.keyboard.press('Enter');
  await page.getByText(/Remplissez le champ «\sJoueur \(personne 2\)/).waitFor();
  assert.deepEqual(await players(page), ['Zoé', '']);
  await answer(page, 1, 'player').fill('Luc');
  await page.keyboard.press('Enter');
  await page.getByText(/Total\s: 372,90/).waitFor();

  await page.goto(linkIn(await mailTo('zoe@example.com', /inscription est confirmée/)));
  await press(page, 'Annuler mon inscription');
  await page.getByText('Aucun montant n’est dû.').waitFor();
  await page.getByRole('link', { name: /Note de crédit/ }).waitFor();
});
