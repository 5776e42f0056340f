// Ledger entries as the ledger would issue them, for tests of what is drawn from them.
import { totalsOf } from '../../runtime/shared/billing/money.ts';

export const HST = { name: 'HST', rate: 13 };
export const SUPPLIER = {
  name: 'Environmental Abatement Council of Canada',
  address: ['100 Sample Street, Suite 4', 'Toronto, ON M5V 0A1'],
  phone: '416-555-0100',
  email: 'office@example.com',
  taxNumber: '000000000 RT0001',
};
export const BUYER = { name: 'Dana Example', address: [], emails: ['dana@example.com'], language: 'en' };
export const HOW_TO_PAY = 'By cheque, or by e-Transfer to accounts@example.com.';
export const BILLING = { supplier: SUPPLIER, taxes: [HST], dueDays: 30, howToPay: HOW_TO_PAY };
export const LINES = [
  { description: 'Golf and dinner', quantity: 3, cents: 22500, taxes: [HST] },
  { description: 'Golf only', quantity: 1, cents: 16500, taxes: [HST] },
];

export function invoice({ buyer = {}, lines = LINES, ...rest } = {}) {
  const totals = totalsOf(lines);
  return {
    ...{ type: 'invoice', id: 'INV-00007', number: 'INV-00007', account: 'booking.1', title: 'Golf day' },
    ...{ date: '2027-05-01', at: Date.parse('2027-05-01T15:00Z'), supplier: SUPPLIER, buyer: { ...BUYER, ...buyer } },
    ...{ lines, totals, cents: totals.total, owed: totals.total },
    terms: { dueDate: '2027-05-31', howToPay: HOW_TO_PAY },
    ...rest,
  };
}
