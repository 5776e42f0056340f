// Who owes what, and the payments against it. All of it is for owners.
import type { Account, Buyer, Entry, Payment } from '../../../runtime/shared/billing/accounts.ts';
import type { Call } from './call.ts';
import type { Period } from './inbox.ts';

export const LONGEST_REFERENCE = 100;

export type AccountView = 'owing' | 'overpaid' | 'all';

export interface Sum {
  count: number;
  cents: number;
}

export interface AccountList {
  /** The oldest first, except in `all`. */
  accounts: Account[];
  more: boolean;
  /** Of every account, whatever was searched for. */
  sums: Record<'owing' | 'overdue' | 'overpaid', Sum>;
  today: string;
}

export interface Statement {
  account: Account;
  /** In the order entered. */
  entries: Entry[];
  /** The characters of the invoice in force that its PDF shows by their codes. */
  unprintable: string[];
  today: string;
}

export interface TypedPayment extends Pick<Payment, 'type' | 'account' | 'date' | 'reference'> {
  /** Made when the dialog opens, so that sending it again records nothing more. */
  id: string;
  amount: string;
  /** As the dialog showed it. */
  owed: number;
  isOverpayment?: boolean | undefined;
}

/** In cents, each less its credit notes, refunds and reversals. */
export interface PeriodTotals {
  count: number;
  subtotal: number;
  taxes: { heading: string; cents: number }[];
  invoiced: number;
  received: number;
}

export interface AccountEndpoints {
  'POST /api/accounts': Call<{ show: AccountView; search: string; limit: number }, AccountList>;
  'GET /api/account': Call<{ id: string }, Statement>;
  'POST /api/account/payment': Call<TypedPayment, Account>;
  'POST /api/account/reverse': Call<{ payment: string }, Account>;
  /** `was` is the buyer that the dialog started from. */
  'PUT /api/account/buyer': Call<{ id: string; was: Buyer; buyer: Buyer }, Account>;
  'POST /api/account/cancel-invoice': Call<{ invoice: string }, Account>;
  'POST /api/account/invoice-again': Call<{ id: string }, Account>;
  'GET /api/accounts/totals': Call<Period, PeriodTotals>;
}
