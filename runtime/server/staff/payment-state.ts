import { type Account, isPaidInFull, owedOn } from '../../shared/billing/accounts.ts';
import { totalOf } from '../store/bookings.ts';
import type { Submission } from '../store/store.ts';

export interface PaymentState {
  isPaid: boolean;
  /** In cents, and negative when a refund is due. Unset when the sign-up has no tickets to add up. */
  owed: number | undefined;
}

/** The ledger decides for a booking that was invoiced, and the office's "Paid" tick for any other. */
export function paymentStateOf(signUp: Submission, account: Account | undefined): PaymentState {
  if (account) return { isPaid: isPaidInFull(account), owed: owedOn(account) };
  const { paid: isPaid = false, status } = signUp.place ?? {};
  const total = totalOf(signUp);
  return { isPaid, owed: total && (isPaid || status !== 'confirmed' ? 0 : total) };
}
