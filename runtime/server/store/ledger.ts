// Issues invoices and credit notes inside the caller's transaction. A number is taken in the transaction that stores
// its entry, so none is skipped or used twice.
import { isDeepStrictEqual } from 'node:util';
import {
  type About,
  type Account,
  type Billing,
  type Buyer,
  changeInOwed,
  type Entry,
  type Invoice,
  owedOn,
  type Terms,
} from '../../shared/billing/accounts.ts';
import { type Line, totalsOf } from '../../shared/billing/money.ts';
import { addDays } from '../../shared/text/dates.ts';
import { dateInToronto } from '../../shared/text/time-zones.ts';
import { ACCOUNTS, BILLING, bookingAccountId, duesAccountId, ENTRIES } from './accounts.ts';
import type { Collection, Reader, Writer } from './documents.ts';
import { OUTBOX } from './outbox.ts';

/** Pass it to `transact` as what is contested, when the work names nothing else. */
export const LEDGER = 'the ledger';

/** Something that the ledger will not do. The message is for the office. */
export class LedgerRefusal extends Error {}

const SERIES = { invoice: 'INV', credit: 'CN', payment: 'PAY', refund: 'PAY', reversal: 'PAY' } as const;

const isInvoiceNumber = (number: string): boolean => number.startsWith(SERIES.invoice);

const COUNTERS: Collection<{ series: string; last: number }> = { name: 'counters', idOf: ({ series }) => series };

export interface Bill {
  /** It names the account. */
  about: About;
  /** In the buyer's language, like the lines. */
  title: string;
  buyer: Buyer;
  lines: Line[];
  /** By default, from the settings. */
  terms?: Partial<Terms>;
}

type Unnumbered<Each = Entry> = Each extends Entry
  ? Omit<Each, 'id' | 'number' | 'account' | 'title' | 'at' | 'supplier' | 'buyer' | 'owed'> &
      Partial<Pick<Each, 'id' | 'buyer' | 'title'>>
  : never;

export function accountIdOf(about: About): string {
  return 'member' in about ? duesAccountId(about.member, about.paysUntil) : bookingAccountId(about.submission);
}

export function entryMailId(entry: string): string {
  return `billing/${entry}`;
}

/** Open one for each run of a transaction, and await each call before the next. It reads nothing until it is used. */
export function openLedger(read: Reader, write: Writer, now: number, { bulk = false } = {}): Ledger {
  return new Ledger(read, write, now, bulk);
}

export class Ledger {
  readonly today: string;
  readonly #read: Reader;
  readonly #write: Writer;
  readonly #now: number;
  /** All its mail waits behind confirmations. */
  readonly #isBulk: boolean;
  /** A transaction does not read its own writes. */
  readonly #known = new Map<string, unknown>();

  constructor(read: Reader, write: Writer, now: number, isBulk: boolean) {
    this.#isBulk = isBulk;
    this.#read = read;
    this.#write = write;
    this.#now = now;
    this.today = dateInToronto(new Date(now));
  }

  account(id: string): Promise<Account | undefined> {
    return this.#get(ACCOUNTS, id);
  }

  /**
   * Makes the account's invoice say these lines. The same lines change nothing; others get a credit note and a new
   * invoice. No account is opened for what is free, or on a site with no billing.
   */
  async bill({ about, title, buyer, lines, terms }: Bill): Promise<Account | undefined> {
    const id = accountIdOf(about);
    const known = await this.account(id);
    if (known?.invoice && isDeepStrictEqual(known.lines, lines)) return known;
    // A booking whose invoice the office cancelled gets another only if it grows.
    const isWaived =
      known && !known.invoice && 'submission' in about && totalsOf(lines).total <= totalsOf(known.lines).total;
    const billing = await this.#billingFor(buyer);
    const usual = billing ? this.#termsOf(billing) : known?.terms;
    if (!usual || (!known && totalsOf(lines).total === 0)) return undefined;
    return this.reissue(
      {
        ...(known ?? { id, about, since: this.today, numbers: [], invoiced: 0, credited: 0, paid: 0 }),
        title,
        buyer: known?.isBuyerCorrected && 'submission' in about ? known.buyer : buyer,
        lines,
        terms: { ...usual, ...terms },
      },
      !isWaived,
    );
  }

  /** Nothing is owed for it any more: a credit note, if it has an invoice. */
  async credit(about: About): Promise<Account | undefined> {
    const known = await this.account(accountIdOf(about));
    return known && this.reissue({ ...known, lines: [] });
  }

  /** Credits the invoice in force and, unless told not to, invoices what the account now says. */
  async reissue(changed: Account, isInvoiced = true): Promise<Account> {
    const { lines, terms, invoice: replaces } = changed;
    const totals = totalsOf(lines);
    const isDue = isInvoiced && totals.total > 0;
    const date = this.today;
    let account = changed;
    if (replaces) {
      const old = (await this.#get(ENTRIES, replaces)) as Invoice;
      const replacedBy = isDue ? (await this.#next('invoice')).number : undefined;
      const { cents, title, buyer } = old;
      const cancelled = { lines: old.lines, totals: old.totals, cancels: replaces };
      account = await this.enter(account, { type: 'credit', date, cents, title, buyer, ...cancelled, replacedBy });
    }
    if (!isDue) return this.#put(ACCOUNTS, account);
    const isLate = terms.dueDate < date;
    const due = { ...terms, dueDate: isLate ? date : terms.dueDate };
    const invoice = { date, cents: totals.total, lines, totals, terms: due, replaces };
    return this.enter({ ...account, terms: due }, { type: 'invoice', ...invoice });
  }

  /** Numbers an entry, stores it with the account's new sums, and queues its mail. */
  async enter(before: Account, draft: Unnumbered): Promise<Account> {
    const { number, ...counter } = await this.#next(draft.type);
    const change = changeInOwed(draft as Entry);
    const account = { ...before, numbers: [...before.numbers, number] };
    if (draft.type === 'invoice') Object.assign(account, { invoice: number, invoiced: before.invoiced + change });
    else if (draft.type === 'credit')
      Object.assign(account, { invoice: undefined, credited: before.credited - change });
    else account.paid -= change;

    const { emails, ...buyer } = account.buyer;
    // An account that outlives the site's billing is wound up with the details on its last invoice.
    const { supplier } =
      (await this.#billingFor(buyer)) ??
      ((await this.#get(ENTRIES, `${before.numbers.findLast(isInvoiceNumber)}`)) as Entry);
    const issued = { id: number, number, account: account.id, title: account.title, at: this.#now, supplier, buyer };
    const entry = this.#put(ENTRIES, { ...issued, ...draft, owed: owedOn(account) } as Entry);
    this.#put(COUNTERS, counter);
    if (emails.length > 0) {
      const mail = { id: entryMailId(entry.id), values: { entry: entry.id }, attempts: 0, dueAt: this.#now };
      const isRenewal = 'member' in account.about && before.numbers.length === 0;
      this.#write.put(OUTBOX, { ...mail, type: 'billing', ...((isRenewal || this.#isBulk) && { bulk: true }) });
    }
    return this.#put(ACCOUNTS, account);
  }

  async #next(type: Entry['type']): Promise<{ series: string; last: number; number: string }> {
    const series = SERIES[type];
    // A restored backup has forgotten the numbers that were issued after it was made.
    const stated = (await this.#get(BILLING, 'current'))?.en?.lastNumbers ?? [];
    const used = stated.filter((number) => number.startsWith(series)).map((number) => Number(number.split('-')[1]));
    const last = Math.max((await this.#get(COUNTERS, series))?.last ?? 0, ...used) + 1;
    return { series, last, number: `${series}-${String(last).padStart(5, '0')}` };
  }

  async #billingFor({ language }: Pick<Buyer, 'language'>): Promise<Billing | undefined> {
    const billing = await this.#get(BILLING, 'current');
    return billing?.[language] ?? billing?.en;
  }

  #termsOf({ dueDays, howToPay }: Billing): Terms {
    return { dueDate: addDays(this.today, dueDays), howToPay };
  }

  async #get<Doc>(collection: Collection<Doc>, id: string): Promise<Doc | undefined> {
    const key = `${collection.name} ${id}`;
    if (!this.#known.has(key)) this.#known.set(key, await this.#read.get(collection, id));
    return this.#known.get(key) as Doc | undefined;
  }

  #put<Doc>(collection: Collection<Doc>, document: Doc): Doc {
    this.#known.set(`${collection.name} ${collection.idOf(document)}`, document);
    this.#write.put(collection, document);
    return document;
  }
}
