import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import fc from 'fast-check';
import { extractText } from 'unpdf';
import { packageRoot } from '../../generator/common/package-root.ts';
import { pdfOf, unprintableIn } from '../../runtime/server/billing/pdf.ts';
import { deliverDue } from '../../runtime/server/mail/deliver.ts';
import { BILLING, ENTRIES } from '../../runtime/server/store/accounts.ts';
import { openLedger } from '../../runtime/server/store/ledger.ts';
import { correctBuyer, recordPayment, reversePayment } from '../../runtime/server/store/payments.ts';
import { startMailing } from '../store/support.ts';
import { BUYER, HOW_TO_PAY, HST, invoice, LINES, SUPPLIER } from './entries.ts';

async function pagesIn({ content }) {
  const { text } = await extractText(new Uint8Array(content));
  return text.map((page) => page.replace(/\s+/g, ' '));
}

const textOf = async (entry) => (await pagesIn(await pdfOf(entry))).join(' ');
const squeezed = (text) => text.replace(/\s/g, '').normalize('NFC');

function assertHas(text, ...parts) {
  for (const part of parts) assert.ok(text.includes(part), `"${part}" is not in: ${text}`);
}

test('an invoice has both parties, its number, dates, lines, tax, total and how to pay', async () => {
  const terms = { dueDate: '2027-05-31', howToPay: HOW_TO_PAY, paymentLink: 'https://example.com/pay' };
  assertHas(
    await textOf(invoice({ terms, buyer: { address: ['12 Sample Road'] } })),
    ...[SUPPLIER.name, ...SUPPLIER.address, 'Tax number: 000000000 RT0001', 'Billed to Dana Example 12 Sample Road'],
    ...['Invoice INV-00007', 'May 1, 2027 May 31, 2027', 'Golf and dinner 3 $225.00 $675.00'],
    ...['Subtotal $840.00 HST 13% $109.20 Total (CAD) $949.20', HOW_TO_PAY, 'https://example.com/pay'],
  );
});

test('in French, each tax says what it is charged on, and an earlier payment is taken off', async () => {
  const taxes = [
    { name: 'GST', rate: 5 },
    { name: 'QST', rate: 9.975 },
  ];
  const lines = [
    { description: 'Membre', quantity: 2, cents: 65000, taxes },
    { description: 'Don', quantity: 1, cents: 5000, taxes: [] },
  ];
  assertHas(
    await textOf(invoice({ lines, buyer: { language: 'fr' }, owed: 54468, replaces: 'INV-00003' })),
    ...['Facture INV-00007', '1er mai 2027', 'INV-00003', 'Membre TPS, TVQ', 'Don Sans taxe'],
    ...['TPS 5 % sur 1 300,00 $ 65,00 $', 'TVQ 9,975 % sur 1 300,00 $ 129,68 $', 'Total (CAD) 1 544,68 $'],
    'Déjà payé 1 000,00 $ Solde à payer 544,68 $',
  );
});

test('names are printed as they were typed', async () => {
  for (const name of [
    'Nguyễn Thị Hường, Łukasz Żółć'.normalize('NFD'),
    'Σωκράτης Ірина Ґудзь',
    'xʷməθkʷəy̓əm Sḵwx̱wú7mesh Tłı̨chǫ',
    'ᐃᓄᒃᑎᑐᑦ ᓀᐦᐃᔭᐍᐏᐣ',
    ') Tj ET /JavaScript (\\ <b>&amp; __proto__',
  ]) {
    const entry = invoice({ buyer: { name } });
    assertHas(squeezed(await textOf(entry)), squeezed(name));
    assert.deepEqual(await unprintableIn(entry), []);
  }
});

test('a character that no font has is named on the paper and to the owner, and one with no shape is left out', async () => {
  const entry = invoice({ buyer: { name: '\u202eLi\u00ad李\u202fWei 😀\ufe0f' } });
  assertHas(await textOf(entry), 'Li[U+674E] Wei [U+1F600]', 'character that could not be printed');
  assert.deepEqual(await unprintableIn(entry), ['李 (U+674E)', '😀 (U+1F600)']);
});

test('no text stops a paper from being drawn', async () => {
  const ranges = [0x2ff, 0x36f, 0x52f, 0x97f, 0x167f, 0x20ff, 0xffff, 0x10ffff];
  const code = fc.oneof(...ranges.map((max) => fc.integer({ min: max - 0x7f, max })), fc.nat(0x7f));
  const name = fc.array(code, { minLength: 50, maxLength: 200 }).map((codes) => String.fromCodePoint(...codes));
  const isDrawn = async (name) => assertHas(await textOf(invoice({ buyer: { name } })), 'Total (CAD) $949.20');
  await fc.assert(fc.asyncProperty(name, isDrawn), { seed: 25, numRuns: 10 });
});

test('long text wraps and runs on to more pages, and none is lost off an edge', async () => {
  const name = `${'W'.repeat(150)} and Partners`;
  const lines = Array.from({ length: 30 }, (_, at) => ({ ...LINES[0], description: `Ticket ${at} ends` }));
  const howToPay = Array.from({ length: 70 }, (_, at) => `Step ${at}.`).join('\n');
  const pages = await pagesIn(
    await pdfOf(invoice({ lines, buyer: { name }, terms: { dueDate: '2027-05-31', howToPay } })),
  );
  assertHas(squeezed(pages[0]), squeezed(name));
  assertHas(pages[1], 'Description Quantity Price Amount', `Invoice INV-00007 Page 2 of ${pages.length}`);
  assertHas(pages.join(' '), ...lines.map(({ description }) => description), ...howToPay.split('\n'));
});

test('a paper has the same bytes in another process, in another time zone, and after other papers', async () => {
  const entry = invoice({ buyer: { name: 'Ірина Example' } });
  const code = `import { pdfOf } from './runtime/server/billing/pdf.ts';
    process.stdout.write((await pdfOf(${JSON.stringify(entry)})).content);`;
  const options = { cwd: packageRoot, env: { ...process.env, TZ: 'Asia/Tokyo' } };
  const fresh = execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', code], options);
  assert.ok(fresh.equals((await pdfOf(entry)).content));
});

test('each entry is mailed with its PDF, in the buyer’s language and to the account’s present address', async (t) => {
  const parts = await startMailing(t);
  const { inbox, clock } = parts;
  const { documents } = parts.store;
  const settings = { supplier: SUPPLIER, taxes: [HST], dueDays: 30, howToPay: 'Par chèque.' };
  const buyer = { ...BUYER, name: 'Zoé 李', language: 'fr' };
  const about = { submission: { kind: 'golf', id: 'a' } };
  const bill = (lines) => (read, write) =>
    openLedger(read, write, clock.time).bill({ about, title: 'Golf', buyer, lines });
  async function mailed(work) {
    await documents.transact(work);
    await deliverDue(parts);
    return inbox.messages.splice(0).sort((a, b) => a.subject.localeCompare(b.subject));
  }
  await documents.transact(async (_, write) => write.put(BILLING, { en: settings }));
  const account = await documents.transact(bill(LINES));

  const [first] = await mailed(correctBuyer(account.id, buyer, { ...buyer, emails: ['zoe@example.com'] }, clock.time));
  assert.deepEqual([first.recipients, first.subject], [['zoe@example.com'], 'Facture INV-00001\u00a0: Golf']);
  assert.match(first.text, /Veuillez payer 949,20\s\$ au plus tard le .*\nPar chèque/);
  assert.doesNotMatch(first.text, /Zoé/);
  const [{ filename, contentType, content }] = first.attachments;
  assert.deepEqual([filename, contentType], ['facture-INV-00001.pdf', 'application/pdf']);

  const payment = { id: 'p', account: account.id, date: account.since, cents: 90000, reference: 'Chèque 42' };
  const [receipt] = await mailed(recordPayment(payment, clock.time));
  assertHas((await pagesIn(receipt.attachments[0]))[0], 'Reçu PAY-00001', 'Chèque 42', 'Solde à payer 49,20 $');

  await documents.transact(async (_, write) => write.put(BILLING, { en: { ...settings, howToPay: 'Autrement.' } }));
  const [second, credit] = await mailed(bill([LINES[0]]));
  assertHas((await pagesIn(second.attachments[0]))[0], 'Déjà payé 900,00 $ Somme à vous rembourser 137,25 $');
  assert.match(second.text, /Il ne reste rien à payer/);
  assertHas((await pagesIn(credit.attachments[0]))[0], 'Total crédité (CAD) 949,20 $', 'INV-00002 la remplace');

  const [reversal] = await mailed(reversePayment('p', clock.time));
  assertHas((await pagesIn(reversal.attachments[0]))[0], 'l’opération PAY-00001', 'Solde à payer 762,75 $');
  assert.ok(content.equals((await pdfOf(await documents.get(ENTRIES, 'INV-00001'))).content));
});
