// Submissions, forms and settings as documents, and the keys that find them.
import { createHash } from 'node:crypto';
import { addressesNamed } from '../../shared/forms/address.ts';
import { fold } from '../../shared/text/fold.ts';
import { attendeeAddresses } from './bookings.ts';
import type { Collection } from './documents.ts';
import type { Owner } from './files.ts';
import { addressesIn, askedIn, emailOf, SUBSCRIBED, sameAddress } from './kinds.ts';
import type { Place, Ref, StoredForm, Submission } from './types.ts';

/** Hashed, so that the index is small and holds no second copy of an address. */
function key(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 22);
}

/** What the server adds to a subscription is neither compared nor searched. */
function wasSent({ kind }: Submission, name: string): boolean {
  return kind !== SUBSCRIBED || (name !== 'token' && name !== 'consent');
}

/** Where an address delivers: dana+1@ is dana@, and at Gmail so is d.ana@. Elsewhere a dot may make another person. */
export function mailboxOf(submission: Submission): string {
  const untagged = emailOf(submission).replace(/\+[^@]*(?=@)/, '');
  const atGmail = /^(.*)@(?:gmail|googlemail)\.com$/.exec(untagged)?.[1];
  return atGmail ? `${atGmail.replaceAll('.', '')}@gmail.com` : untagged;
}

export const KEYS = {
  /** A form's whole history. */
  kind: (kind: string): string => `kind:${kind}`,
  values(submission: Submission): string {
    const sent = Object.entries(submission.record).filter(([name]) => wasSent(submission, name));
    sent.sort(([a], [b]) => (a < b ? -1 : 1));
    const files = sent.flatMap(([name]) => submission.files?.[name]?.hash ?? []);
    return key('values', submission.kind, sent, ...files, ...(submission.booking ? [submission.booking.sent] : []));
  },
  address: (kind: string, address: string): string => key('address', kind, sameAddress(address)),
  /** Wider than a mailbox, as it ignores dots at any domain. Those under one key share an allowance of confirmations. */
  mailbox: (submission: Submission): string => key('mailbox', mailboxOf(submission).replace(/\.(?=.*@)/g, '')),
  repeat: ({ kind, id }: Ref): string => key('repeat', kind, id),
  /** The answers that will need a place, should staff give their form a capacity. */
  unplaced: (kind: string): string => key('unplaced', kind),
  inFrench: (kind: string): string => key('fr', kind),
  openProposals: 'open-proposals',
  /** A waiting list, by turn. */
  line: (kind: string, { list = 0 }: Pick<Place, 'list'>): string => key('line', kind, list),
};

/** A form's name never holds a dot. */
export function idOf({ kind, id }: Ref): string {
  return `${kind}.${id}`;
}

/** What a submission's files belong to. */
export function asOwner(ref: Ref): Owner {
  return `submission ${idOf(ref)}`;
}

export const SUBMISSIONS: Collection<Submission> = {
  name: 'submissions',
  idOf,
  keysOf(submission) {
    const { kind, receivedAt, asked, place, proposal, booking } = submission;
    const attending = booking?.attendees.flatMap((each) => attendeeAddresses(booking.party, each)) ?? [];
    const addresses = [...addressesIn(submission), ...attending].flatMap(addressesNamed);
    const byTime = [
      KEYS.kind(kind),
      KEYS.values(submission),
      ...(submission.lang === 'fr' ? [KEYS.inFrench(kind)] : []),
      ...addresses.map((address) => KEYS.address(kind, address)),
      ...(place && emailOf(submission) ? [KEYS.mailbox(submission)] : []),
      ...(place?.repeats ?? []).map(({ id }) => KEYS.repeat({ kind, id })),
      ...(asked && !place ? [KEYS.unplaced(kind)] : []),
      ...(proposal && proposal.state !== 'declined' && proposal.state !== 'published' ? [KEYS.openProposals] : []),
    ];
    const inLine = place?.status === 'waiting' && { [KEYS.line(kind, place)]: place.turn };
    return { ...Object.fromEntries(byTime.map((each) => [each, receivedAt])), ...inLine };
  },
  textOf(submission) {
    const typed = askedIn(submission).questions.filter(({ name }) => wasSent(submission, name));
    const attendees = submission.booking?.attendees.flatMap(Object.values) ?? [];
    return fold([...typed.map(({ name }) => submission.record[name] ?? ''), ...attendees].join('\n'));
  },
};

export const FORMS: Collection<StoredForm> = { name: 'forms', idOf: ({ kind }) => kind, keysOf: () => ({ all: 0 }) };

export const SETTINGS: Collection<{ name: string; value: string }> = { name: 'settings', idOf: ({ name }) => name };
