// What the ledger holds. Dates are Toronto's, as YYYY-MM-DD.
import type { Language } from '../text/language.ts';
import type { Line, Tax, Totals } from './money.ts';

export interface Supplier {
  name: string;
  /** A line each. */
  address: string[];
  phone: string;
  email: string;
  taxNumber?: string | undefined;
}

/** `billing` in site.yaml, in one language. */
export interface Billing {
  supplier: Supplier;
  taxes: Tax[];
  dueDays: number;
  howToPay: string;
  /** Such as INV-00042. Each series goes on from here, if the store has not got as far. */
  lastNumbers?: string[];
}

export interface Buyer {
  name: string;
  /** A line each. It may be empty. */
  address: string[];
  /** With none, papers are kept but not mailed. */
  emails: string[];
  language: Language;
}

/** A booking, or a member's dues up to a date. */
export type About = { submission: { kind: string; id: string } } | { member: string; paysUntil: string };

export interface Terms {
  dueDate: string;
  howToPay: string;
  paymentLink?: string | undefined;
}

/** One thing that is owed for. Payments belong to it and not to an invoice, so they carry over a correction. */
export interface Account {
  id: string;
  about: About;
  /** What it is for, in the buyer's language. */
  title: string;
  buyer: Buyer;
  /** The office has corrected the buyer, so a later change to the booking keeps the correction. */
  isBuyerCorrected?: true;
  /** Its invoice was credited because its event is cancelled, and is offered again if that is undone. */
  isCreditedWithEvent?: boolean;
  /** As last billed. They stay when the office cancels the invoice, so that it can be issued again. */
  lines: Line[];
  terms: Terms;
  /** The number of the invoice in force. */
  invoice?: string | undefined;
  /** The date of its first invoice. */
  since: string;
  /** Of all its entries, oldest first. */
  numbers: string[];
  invoiced: number;
  credited: number;
  /** Less refunds and reversals. */
  paid: number;
  /** For dues: the member's date has been moved for this payment. */
  isApplied?: boolean;
  /** For dues: noted before the date is published, so that the commit can be found after a kill. */
  moving?: { file: string; since: number } | undefined;
  /** For dues: the member was marked as lapsed when it was invoiced, and payment clears that. */
  reinstates?: true | undefined;
  /** For dues: the day of its last reminder. */
  remindedOn?: string;
}

export type DuesAccount = Account & { about: { member: string; paysUntil: string } };

/** An entry never changes, and holds all that its PDF shows. */
interface Issued {
  /** A paper's number, or the id that a payment was recorded with. */
  id: string;
  number: string;
  account: string;
  title: string;
  date: string;
  /** When it was entered, in milliseconds since 1970. */
  at: number;
  supplier: Supplier;
  /** With no e-mail address, so that one can be erased. */
  buyer: Omit<Buyer, 'emails'>;
  /** With tax, and never negative: `changeInOwed` has the sign. */
  cents: number;
  /** On the account once this was entered. Negative when a refund is due. */
  owed: number;
}

export interface Invoice extends Issued {
  type: 'invoice';
  lines: Line[];
  totals: Totals;
  terms: Terms;
  replaces?: string | undefined;
}

/** It cancels one whole invoice. */
export interface CreditNote extends Issued {
  type: 'credit';
  lines: Line[];
  totals: Totals;
  cancels: string;
  replacedBy?: string | undefined;
}

/** Money received, or given back. */
export interface Payment extends Issued {
  type: 'payment' | 'refund';
  reference: string;
  invoice?: string | undefined;
  /** The owner who entered it. */
  by?: string | undefined;
}

export interface Reversal extends Omit<Payment, 'type'> {
  type: 'reversal';
  reverses: Pick<Payment, 'id' | 'number' | 'type' | 'date'>;
}

export type Entry = Invoice | CreditNote | Payment | Reversal;

/** For the office. */
export const ENTRY_NAMES: Record<Entry['type'], string> = {
  invoice: 'Invoice',
  credit: 'Credit note',
  payment: 'Payment',
  refund: 'Refund',
  reversal: 'Reversal',
};

/** Negative when a refund is due. */
export function owedOn({ invoiced, credited, paid }: Account): number {
  return invoiced - credited - paid;
}

export function isPaidInFull(account: Account): boolean {
  return account.invoice !== undefined && owedOn(account) <= 0;
}

export function isOverdue(account: Account, today: string): boolean {
  return owedOn(account) > 0 && account.terms.dueDate < today;
}

export function changeInOwed(entry: Entry): number {
  const raises = entry.type === 'reversal' ? entry.reverses.type === 'payment' : /invoice|refund/.test(entry.type);
  return raises ? entry.cents : -entry.cents;
}
