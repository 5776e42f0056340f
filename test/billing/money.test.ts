import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatCents, totalsOf } from '../../runtime/shared/billing/money.ts';
import { readAmount } from '../../runtime/shared/billing/read-amount.ts';
import { billing, billingBeforeLaunch, unknownTaxes } from '../../templates/collections/billing.ts';
import { HST } from './entries.ts';

test('each tax is rounded once for an invoice, half up', () => {
  const taxOn = (rate, ...amounts) =>
    totalsOf(amounts.map((cents) => ({ quantity: 1, cents, taxes: [{ name: 'Tax', rate }] }))).taxes[0].cents;
  assert.deepEqual([taxOn(13, 50), taxOn(13, 50, 50), taxOn(13, 49), taxOn(9.975, 14_000)], [7, 13, 6, 1397]);
  const mixed = totalsOf([
    { quantity: 3, cents: 22_500, taxes: [HST] },
    { quantity: 1, cents: 1000, taxes: [] },
  ]);
  assert.deepEqual(mixed, { subtotal: 68_500, taxes: [{ ...HST, base: 67_500, cents: 8775 }], total: 77_275 });
});

test('an amount is read as people type it', () => {
  const typings = {
    123450: ['1,234.50', '1 234,50 $', '1\u202f234,50\u00a0$', '1.234,50', '1234.5', ' $ 1234,5 ', 'CAD 1,234.50'],
    65000: ['$650', '650$', '650.', 'CA$650', '650,00 $ CA', '650 cad', '６５０'],
    123400: ['1 234', '1,234.00', '1234'],
    123456700: ['1,234,567', '1 234 567'],
    50: ['.50', '0,5'],
  };
  for (const [cents, all] of Object.entries(typings)) {
    for (const typed of all) assert.deepEqual(readAmount(typed), { cents: Number(cents) }, typed);
  }
  const asShown = (cents, language) => readAmount(formatCents(cents, language)).cents === cents;
  fc.assert(fc.property(fc.nat(999_999_999), fc.constantFrom('en', 'fr'), asShown), { seed: 25 });
});

test('an ambiguous or impossible amount is refused with its cause', () => {
  const refusals = [
    [/two ways\. Type 1234 or 1\.23,/, '1,234', '1.234', '$1,234'],
    [/not an amount/, '12,34,56', '1,234,50', '1.2345', '0.125', '650 50', '1e3', '€650', 'US$650', '$', '.', '6$50'],
    [/less than nothing/, '-650', '$-650', '(650)'],
    [/too much/, '4510123412341234'],
    [/too long/, '9'.repeat(100_000)],
    [/Type the amount/, ' '],
  ];
  for (const [cause, ...all] of refusals) {
    for (const typed of all) assert.match(readAmount(typed).problem ?? '', cause, typed.slice(0, 20));
  }
});

test('billing settings that would make a wrong invoice are refused', () => {
  const typed = { taxNumber: '000000000 RT0001', taxes: [{ name: 'QST', rate: '9,975 %' }], howToPay: 'By cheque.' };
  const settings = billing.parse(typed);
  assert.deepEqual([settings.taxes, settings.dueDays], [[{ name: 'QST', rate: 9.975 }], 30]);
  const faultWith = (changes) => billing.safeParse({ ...typed, ...changes }).error.issues[0].message;
  assert.match(faultWith({ taxes: [{ name: 'HST', rate: '0.13' }] }), /less than one percent/);
  assert.match(faultWith({ taxes: [...typed.taxes, { name: 'qst', rate: '5' }] }), /two taxes named/);
  assert.match(faultWith({ taxNumber: undefined }), /shows the tax number/);
  assert.match(faultWith({ lastNumbers: ['42'] }), /not the number of an invoice/);
  assert.deepEqual(
    unknownTaxes(settings, ['qst', 'VAT'], 'tax').map(({ message }) => message),
    ['The billing settings have no tax named "VAT".'],
  );
  assert.equal(billingBeforeLaunch(settings).length, 1);
  assert.deepEqual(billingBeforeLaunch({ taxNumber: '246813579 RT0001' }), []);
});
