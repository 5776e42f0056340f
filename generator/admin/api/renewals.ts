// Members' dues, for owners alone.
import type { Buyer } from '../../../runtime/shared/billing/accounts.ts';
import type { Tax } from '../../../runtime/shared/billing/money.ts';
import type { Language } from '../../../runtime/shared/text/language.ts';
import type { Call, Nothing } from './call.ts';
import type { RecordKey } from './records.ts';

/** One firm's invoice as the owner saw it. It is sent at this price, and not at all if the rest has changed. */
export interface Offer {
  member: string;
  buyer: Buyer;
  paidUntil?: string | undefined;
  paysUntil: string;
  cents: number;
  taxes: Tax[];
  /** Stands for the firm's earlier invoices and payments. */
  seen?: string | undefined;
}

/** A firm with no invoice for its next term. */
export interface DueFirm extends Omit<Offer, 'paysUntil'> {
  key: RecordKey;
  category: string;
  /** Missing when it has no date to count a year from, so the owner chooses one. */
  paysUntil?: string | undefined;
  hasLapsed: boolean;
  /** Why it cannot be invoiced. */
  obstacle?: string | undefined;
}

export interface DuesInvoice {
  account: string;
  member: string;
  /** Missing once the firm is deleted. */
  key?: RecordKey | undefined;
  number: string;
  buyer: Buyer;
  /** The firm's addresses now. */
  emails: string[];
  /** An owner has given this account addresses of its own. */
  isBuyerCorrected?: true | undefined;
  paysUntil: string;
  owed: number;
  remindedOn?: string | undefined;
  /** What the mail server said of its invoice or its last reminder. */
  failure?: { reason: string; isPossiblySent: boolean } | undefined;
}

export interface Renewals {
  firms: DueFirm[];
  /** Those that are owed, or whose date the firm does not have. */
  invoices: DuesInvoice[];
  /** Members whose records cannot be read. */
  broken: { key: RecordKey; title: string }[];
  reminders: number[];
  hasSampleDues: boolean;
}

export interface SentRenewals {
  sent: number;
  already: number;
  /** The names of those that changed after the owner saw them, and were left out. */
  changed: string[];
}

/** A payment that a member's date does not match, until an owner acts. */
export interface DateLeft {
  account: string;
  key?: RecordKey | undefined;
  title: string;
  message: string;
}

export interface MemberAccount {
  id: string;
  paysUntil: string;
  owed: number;
  isCancelled: boolean;
  numbers: string[];
}

export interface RenewalEndpoints {
  /** Null until the settings have dues and billing. */
  'GET /api/renewals': Call<Nothing, Renewals | null>;
  /** Safe to repeat, and that finishes one that was cut short. */
  'POST /api/renewals': Call<{ offers: Offer[] }, SentRenewals>;
  /** Makes these the firm's billing contacts, unless they are its addresses already. `was` is what the owner saw. */
  'PUT /api/renewals/address': Call<
    { member: string; was: string[]; emails: string[]; language?: Language | undefined },
    Nothing
  >;
  /** To the firm's addresses now, unless they have it. */
  'POST /api/renewals/resend': Call<{ account: string }, Nothing>;
  /** It first tries again to move each date. */
  'GET /api/renewals/left': Call<Nothing, { dates: DateLeft[]; bounced: number }>;
  /** Leaves the member's date as it is, for good. */
  'DELETE /api/renewals/left': Call<{ account: string }, Nothing>;
  /** The newest first. */
  'GET /api/member-file/accounts': Call<{ member: string }, MemberAccount[]>;
}
