import assert from 'node:assert/strict';
import { erase, eraseAddress, recordsBefore } from '../../runtime/server/staff/removal.ts';
import { ACCOUNTS, accountsIn, entriesOf, rememberBilling } from '../../runtime/server/store/accounts.ts';
import { openLedger } from '../../runtime/server/store/ledger.ts';
import {
  cancelInvoice,
  correctBuyer,
  invoiceAgain,
  recordPayment,
  reversePayment,
} from '../../runtime/server/store/payments.ts';
import { owedOn } from '../../runtime/shared/billing/accounts.ts';
import { BILLING, BUYER, HST, SUPPLIER } from '../billing/entries.ts';
import { DAY, NOON } from '../forms/support.ts';
import { ref, signUp } from './support.ts';

const billFor = (id, quantity = 1) => ({
  about: { submission: ref(id) },
  title: 'Golf day',
  buyer: BUYER,
  lines: [{ description: 'Golf', quantity, cents: 10_000, taxes: [HST] }],
});

const bill = ({ documents }, ...given) =>
  documents.transact((read, write) => openLedger(read, write, NOON).bill(billFor(...given)));

const settings = ({ documents }, changes) => rememberBilling(documents, { billing: { ...BILLING, ...changes } });

export function ledgerContract(contract) {
  contract('a failed transaction uses no number, and one that works may issue 150 invoices', async (store) => {
    await settings(store);
    const issue = (count, last) =>
      store.documents.transact(async (read, write) => {
        const ledger = openLedger(read, write, NOON);
        for (let index = 0; index < count; index++) await ledger.bill(billFor(`b${index}`));
        last?.();
      });
    await assert.rejects(
      issue(2, () => assert.fail('Cut short')),
      /Cut short/,
    );
    await issue(150);
    const numbers = (await accountsIn(store.documents, 'owing')).map(({ invoice }) => invoice).sort();
    assert.deepEqual([new Set(numbers).size, numbers[0], numbers.at(-1)], [150, 'INV-00001', 'INV-00150']);
    assert.equal((await store.waitingMail(999)).length, 150);
  });

  contract('an invoice keeps the settings of its day, and an account outlives them', async (store) => {
    assert.equal(await bill(store, 'a'), undefined, 'There is no billing yet.');
    await settings(store);
    await bill(store, 'a');
    await settings(store, { supplier: { ...SUPPLIER, name: 'Renamed' }, dueDays: 10, lastNumbers: ['INV-00041'] });
    await bill(store, 'a', 2);
    await rememberBilling(store.documents, {});
    const entries = await entriesOf(store.documents, await bill(store, 'a', 3));
    assert.deepEqual(
      entries.map(({ number, cents, supplier, terms }) => [number, cents, supplier.name, terms?.dueDate]),
      [
        ['INV-00001', 11_300, SUPPLIER.name, '2026-02-14'],
        ['CN-00001', 11_300, 'Renamed', undefined],
        ['INV-00042', 22_600, 'Renamed', '2026-01-25'],
        ['CN-00002', 22_600, 'Renamed', undefined],
        ['INV-00043', 33_900, 'Renamed', '2026-01-25'],
      ],
    );
  });

  contract('money beyond what is owed is taken only when meant, and shows until it is refunded', async (store) => {
    await settings(store);
    const { id: account } = await bill(store, 'a');
    const run = async (work) => owedOn(await store.documents.transact(work));
    const pay = (id, cents, more) =>
      run(recordPayment({ id, account, cents, date: '2026-01-15', reference: '', ...more }, NOON));
    await assert.rejects(pay('p', 11_301), /more than the \$113\.00 that is owed/);
    await assert.rejects(pay('p', 0), /more than nothing/);
    await assert.rejects(pay('p', 100, { date: '2026-01-16' }), /still to come/);
    await assert.rejects(pay('p', 100, { date: '2016-01-15' }), /Check its year/);
    assert.deepEqual([await pay('p', 5000, { owed: 11_300 }), await pay('p', 5000, { owed: 11_300 })], [6300, 6300]);
    await assert.rejects(pay('p', 6000), /first try was recorded, as PAY-00001 for \$50\.00/);
    await assert.rejects(pay('colleague', 5000, { owed: 11_300 }), /has just changed/);

    assert.equal(await pay('q', 7000, { isOverpayment: true }), -700);
    assert.equal(await run(cancelInvoice('INV-00001', NOON)), -12_000);
    assert.equal((await accountsIn(store.documents, 'overpaid')).length, 1);
    await assert.rejects(pay('r', 12_001, { type: 'refund' }), /more than the \$120\.00 that is due back/);
    assert.equal(await pay('r', 12_000, { type: 'refund' }), 0);
    await assert.rejects(run(reversePayment('p', NOON)), /Reverse the refund first/);
    assert.deepEqual([await run(reversePayment('r', NOON)), await run(reversePayment('p', NOON))], [-12_000, -7000]);
    await assert.rejects(run(reversePayment('p-reversal', NOON)), /no such payment/);
  });

  contract('the office’s corrections outlast changes to the booking', async (store) => {
    await settings(store);
    const run = (work) => store.documents.transact(work);
    const { id } = await bill(store, 'a', 3);
    const corrected = { ...BUYER, name: 'Example Ltd.' };
    await run(correctBuyer(id, BUYER, corrected, NOON + DAY));
    await assert.rejects(run(correctBuyer(id, BUYER, { ...BUYER, name: 'Other' }, NOON)), /by somebody else/);
    await assert.rejects(run(cancelInvoice('INV-00001', NOON)), /replaced by INV-00002/);

    await run(cancelInvoice('INV-00002', NOON));
    assert.deepEqual([owedOn(await bill(store, 'a', 3)), owedOn(await bill(store, 'a', 1))], [0, 0]);
    await run(invoiceAgain(id, NOON));
    assert.equal(owedOn(await run(invoiceAgain(id, NOON))), 11_300);
    await run(cancelInvoice('INV-00003', NOON));
    const grown = await bill(store, 'a', 2);
    assert.deepEqual([grown.invoice, owedOn(grown), grown.buyer], ['INV-00004', 22_600, corrected]);
  });

  contract('retention and erasure keep invoices, and erasure leaves no copy of the address', async (store) => {
    await settings(store);
    const before = await bill(store, 'a');
    const issued = await entriesOf(store.documents, before);
    await store.add(signUp('a'));
    const expired = await recordsBefore(store, () => NOON + DAY, NOON + DAY);
    assert.equal((await erase(store, expired, NOON + DAY)).count, 1);
    await eraseAddress(store, 'Dana <DANA@example.com>', NOON);
    const account = await store.documents.get(ACCOUNTS, before.id);
    assert.deepEqual([await entriesOf(store.documents, account), owedOn(account)], [issued, 11_300]);
    assert.doesNotMatch(JSON.stringify([account, issued]), /dana@/);
  });
}
