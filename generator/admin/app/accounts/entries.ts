import type { Entry, Payment } from '../../../../runtime/shared/billing/accounts.ts';

/** The payments and refunds that have not been reversed. */
export function standingPayments(entries: Entry[]): Payment[] {
  const reversed = new Set(entries.map((entry) => entry.type === 'reversal' && entry.reverses.id));
  return entries.filter((entry): entry is Payment => /payment|refund/.test(entry.type) && !reversed.has(entry.id));
}
