// The ledger's collections, and the ways to read them. Only ledger.ts and payments.ts add entries.
import { isDeepStrictEqual } from 'node:util';
import { type Account, type Billing, type Entry, isPaidInFull, owedOn } from '../../shared/billing/accounts.ts';
import type { FormManifest } from '../../shared/forms/manifest.ts';
import { fold } from '../../shared/text/fold.ts';
import { idOf, KEYS } from './collections.ts';
import { type Collection, type Documents, find, type Reader, type Work } from './documents.ts';
import type { Ref } from './types.ts';

/** `unapplied` has the dues whose member's date is yet to follow a full payment, or the reversal of one. */
export type AccountList = 'all' | 'owing' | 'overpaid' | 'unapplied';

export function bookingAccountId(booking: Ref): string {
  return `booking.${idOf(booking)}`;
}

export function duesAccountId(member: string, paysUntil: string): string {
  return `dues.${member}.${paysUntil}`;
}

const addressKey = (address: string): string => KEYS.address('accounts', address);

export const ACCOUNTS: Collection<Account> = {
  name: 'accounts',
  idOf: ({ id }) => id,
  keysOf(account) {
    const { about, since, isApplied = false } = account;
    const keys = [
      'all',
      'member' in about ? `member:${about.member}` : `form:${about.submission.kind}`,
      ...account.buyer.emails.map(addressKey),
      ...(owedOn(account) > 0 ? ['owing'] : []),
      ...(owedOn(account) < 0 ? ['overpaid'] : []),
      ...('member' in about && isPaidInFull(account) !== isApplied ? ['unapplied'] : []),
    ];
    const byTerm = 'member' in about && { dues: Date.parse(about.paysUntil) };
    return { ...Object.fromEntries(keys.map((key) => [key, Date.parse(since)])), ...byTerm };
  },
  textOf: ({ buyer, title, numbers }) => fold([buyer.name, ...buyer.emails, title, ...numbers].join('\n')),
};

export const ENTRIES: Collection<Entry> = {
  name: 'entries',
  idOf: ({ id }) => id,
  keysOf: ({ date, account, at }) => ({ all: Date.parse(date), [`account:${account}`]: at }),
};

/** Copied from the manifest, because a booking may be promoted and invoiced where no manifest is at hand. */
export const BILLING: Collection<{ en?: Billing; fr?: Billing }> = { name: 'billing', idOf: () => 'current' };

/** Call it before any transaction that may invoice. It writes only after the settings change. */
export async function rememberBilling(documents: Documents, { billing, french }: FormManifest): Promise<void> {
  const current = { ...(billing && { en: billing }), ...(french?.billing && { fr: french.billing }) };
  if (isDeepStrictEqual(current, (await documents.get(BILLING, 'current')) ?? {})) return;
  await documents.transact(async (_, write) => write.put(BILLING, current));
}

/** Like every list of accounts, the oldest first. */
export function accountsIn(read: Reader, list: AccountList): Promise<Account[]> {
  return find(read, ACCOUNTS, list);
}

export function accountsOfMember(read: Reader, member: string): Promise<Account[]> {
  return find(read, ACCOUNTS, `member:${member}`);
}

export function accountsOfForm(read: Reader, kind: string): Promise<Account[]> {
  return find(read, ACCOUNTS, `form:${kind}`);
}

export function accountsMailedTo(read: Reader, address: string): Promise<Account[]> {
  return find(read, ACCOUNTS, addressKey(address));
}

/** The accounts and their entries stay, as the association's books. */
export function stopMailingAccounts(address: string): Work<void> {
  return async (read, write) => {
    for (const account of await accountsMailedTo(read, address)) {
      const emails = account.buyer.emails.filter((email) => addressKey(email) !== addressKey(address));
      write.put(ACCOUNTS, { ...account, buyer: { ...account.buyer, emails } });
    }
  };
}

export function accountOfBooking(read: Reader, booking: Ref): Promise<Account | undefined> {
  return read.get(ACCOUNTS, bookingAccountId(booking));
}

/** In the order that they were entered, whatever the servers' clocks said. */
export async function entriesOf(read: Reader, { id, numbers }: Account): Promise<Entry[]> {
  const entries = await find(read, ENTRIES, `account:${id}`);
  return numbers.flatMap((number) => entries.find((entry) => entry.number === number) ?? []);
}

/** Both days are included. */
export async function entriesBetween(read: Reader, first: string, last: string): Promise<Entry[]> {
  return (await read.query(ENTRIES, { key: 'all', from: Date.parse(first), before: Date.parse(last) + 1 })).documents;
}
