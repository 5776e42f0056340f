// Invoicing members' dues. One account is one firm's term, so doing any of this again invoices nobody twice.
import { isDeepStrictEqual } from 'node:util';
import type { Account, DuesAccount } from '../../shared/billing/accounts.ts';
import { ACCOUNTS, accountsOfMember } from './accounts.ts';
import { find, type Reader, type Work } from './documents.ts';
import { type Bill, entryMailId, LedgerRefusal, openLedger } from './ledger.ts';
import { type Mail, OUTBOX } from './outbox.ts';

export interface Renewal extends Bill, Pick<Account, 'reinstates'> {
  about: DuesAccount['about'];
  /** The firm's date now. */
  paidUntil: string | undefined;
  /** The firm's newest entry that the owner saw. A late retry must not bring back an invoice cancelled since. */
  seen: string | undefined;
}

/** Those for terms that are not over, the soonest to end first. */
export async function currentDues(read: Reader, today: string): Promise<DuesAccount[]> {
  return (await read.query(ACCOUNTS, { key: 'dues', from: Date.parse(today) })).documents as DuesAccount[];
}

/** A new member with one of these keys would see another firm's invoices. */
export async function invoicedMembers(read: Reader): Promise<string[]> {
  return ((await find(read, ACCOUNTS, 'dues')) as DuesAccount[]).map(({ about }) => about.member);
}

/** Whether it invoices time that the firm does not have yet. A firm has one such invoice at most. */
export function renewsBeyond({ invoice, about }: DuesAccount, paidUntil = ''): boolean {
  return invoice !== undefined && about.paysUntil > paidUntil;
}

export function lastEntryOf(accounts: readonly Account[]): string | undefined {
  return (
    accounts
      .map(({ numbers }) => numbers.at(-1))
      .sort()
      .join() || undefined
  );
}

/** Resolves to the keys of the firms that it invoiced, and of those that had an invoice already. */
export function invoiceDues(
  renewals: readonly Renewal[],
  today: string,
  now: number,
): Work<{ sent: string[]; already: string[] }> {
  return async (read, write) => {
    const ledger = openLedger(read, write, now);
    const [sent, already]: [string[], string[]] = [[], []];
    const held = await Promise.all(renewals.map(({ about }) => accountsOfMember(read, about.member)));
    for (const [index, { paidUntil, seen, reinstates, ...bill }] of renewals.entries()) {
      const accounts = (held[index] as DuesAccount[]).filter(({ about }) => about.paysUntil >= today);
      if (accounts.some((account) => renewsBeyond(account, paidUntil))) already.push(bill.about.member);
      else if (lastEntryOf(accounts) === seen) {
        const account = await ledger.bill(bill);
        if (!account) throw new LedgerRefusal('The site has no billing settings yet. Publish them, then try again.');
        write.put(ACCOUNTS, { ...account, reinstates });
        sent.push(bill.about.member);
      }
    }
    return { sent, already };
  };
}

export function changeAccount(id: string, change: Partial<Account>): Work<void> {
  return async (read, write) => {
    const account = await read.get(ACCOUNTS, id);
    if (account) write.put(ACCOUNTS, { ...account, ...change });
  };
}

export function reminderMailId(invoice: string, day: string): string {
  return `dues-reminder/${invoice}/${day}`;
}

/** Of its invoice in force, then of its last reminder. */
export function mailIdsOf({ invoice, remindedOn }: Account): string[] {
  return invoice ? [entryMailId(invoice), ...(remindedOn ? [reminderMailId(invoice, remindedOn)] : [])] : [];
}

/** Mails what was refused, or else the invoice, to those of these addresses that do not have it. */
export function sendDuesAgain(id: string, emails: string[], now: number): Work<void> {
  return async (read, write) => {
    const account = await read.get(ACCOUNTS, id);
    if (!account?.invoice) throw new LedgerRefusal('This invoice has been cancelled, so nothing was sent.');
    const mails = (await Promise.all(mailIdsOf(account).map((each) => read.get(OUTBOX, each)))) as (Mail | undefined)[];
    const mail = mails.find((each) => each?.refused) ?? mails[0];
    if (!mail?.refused && isDeepStrictEqual(emails, account.buyer.emails)) return;
    write.put(ACCOUNTS, { ...account, buyer: { ...account.buyer, emails } });
    // One that still waits is worded when it is sent, and so goes to the new addresses.
    if (!mail || mail.dueAt !== null) return;
    const { refused, possiblySent, failure, bulk, delivered = [], ...rest } = mail;
    write.put(OUTBOX, { ...rest, delivered: refused ? delivered : account.buyer.emails, dueAt: now });
  };
}
