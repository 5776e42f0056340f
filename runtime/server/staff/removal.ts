import { soughtAddress } from '../../shared/forms/address.ts';
import { CONSENT_MONTHS } from '../../shared/forms/retention.ts';
import { monthsBefore } from '../../shared/text/time-zones.ts';
import { stopMailingAccounts } from '../store/accounts.ts';
import { eraseAttendee } from '../store/attendee-data.ts';
import { emailOf, SUBSCRIBED, UNSUBSCRIBED } from '../store/kinds.ts';
import { isOn, isOver, listsOf } from '../store/lists.ts';
import { forgetRecipient } from '../store/mailings.ts';
import { removeBillingContact } from '../store/member-files.ts';
import { forgetLinksTo } from '../store/member-links.ts';
import { pagesOf } from '../store/paging.ts';
import { holdsPlace } from '../store/places.ts';
import type { Ref, Store, StoredForm, Submission } from '../store/store.ts';
import { currentSubscribers } from './subscribers.ts';

export interface Erasure {
  count: number;
  /** False when another program's reading keeps the text on the disk, until `store.scrub()` succeeds. */
  isScrubbed: boolean;
}

/**
 * Every record, of any form past or present, with this address in one of its e-mail fields. Withdrawals come last, so
 * that a removal cut short resubscribes nobody.
 */
export async function heldAbout(store: Store, address: string): Promise<Submission[]> {
  const kinds = [...(await store.forms()).map(({ kind }) => kind), UNSUBSCRIBED];
  return (await Promise.all(kinds.map((kind) => store.withAddress(kind, soughtAddress(address))))).flat();
}

/** Each way of typing this address that has a standing subscription. */
export async function subscribedAs(store: Store, address: string): Promise<string[]> {
  const spellings = new Set((await store.withAddress(SUBSCRIBED, soughtAddress(address))).map(emailOf));
  const standing = await Promise.all([...spellings].map((spelling) => store.subscriptionOf(spelling)));
  return standing.filter((subscription) => subscription !== undefined).map(emailOf);
}

/** The subscriptions, then the withdrawals, of those who last left before that time and have not come back. */
async function consentBefore(store: Store, before: number): Promise<Ref[]> {
  const subscribers = await currentSubscribers(store);
  const recent = new Set((await store.list(UNSUBSCRIBED, { since: before })).map(emailOf));
  const old = await Promise.all([SUBSCRIBED, UNSUBSCRIBED].map((kind) => store.list(kind, { before })));
  return old.flat().filter((record) => !subscribers.has(emailOf(record)) && !recent.has(emailOf(record)));
}

async function answersBefore(store: Store, form: StoredForm, before: number, now: number): Promise<Ref[]> {
  const { kind, places } = form;
  // An event with no day may be still to come for as long as its form is on the site.
  const coming = listsOf(form).filter((list) => (list.lastDay ? !isOver(list, now) : !list.offSite));
  const isSpared = (signUp: Submission): boolean => holdsPlace(signUp) && coming.some((list) => isOn(list, signUp));
  const refs: Ref[] = [];
  // The end of a waiting list goes first, so that nobody is promoted only to be erased.
  for await (const page of pagesOf(store, kind, { before, newestFirst: places !== undefined })) {
    for (const submission of page) if (!isSpared(submission)) refs.push({ kind, id: submission.id });
  }
  return refs;
}

/**
 * What is older than its form's cut-off, if it has one. It spares a place until its event is over, and proof of
 * consent until three years after that is withdrawn.
 */
export async function recordsBefore(
  store: Store,
  cutOff: (form: StoredForm) => number | undefined,
  now: number,
): Promise<Ref[]> {
  const refs: Ref[][] = [];
  for (const form of await store.forms()) {
    const before = cutOff(form);
    if (before === undefined) continue;
    if (form.kind !== SUBSCRIBED) refs.push(await answersBefore(store, form, before, now));
    else refs.push(await consentBefore(store, Math.min(before, monthsBefore(now, CONSENT_MONTHS))));
  }
  return refs.flat();
}

export async function erase(store: Store, refs: readonly Ref[], now: number): Promise<Erasure> {
  await store.remove(refs, now);
  return { count: refs.length, isScrubbed: await store.scrub() };
}

export async function eraseAddress(store: Store, address: string, now: number): Promise<Erasure> {
  await forgetLinksTo(store.documents, soughtAddress(address));
  await store.documents.transact(stopMailingAccounts(soughtAddress(address)));
  const mailed = await forgetRecipient(store.documents, soughtAddress(address));
  const billed = await removeBillingContact(store.documents, soughtAddress(address));
  const attended = await eraseAttendee(store.documents, await heldAbout(store, address), soughtAddress(address));
  const { count, isScrubbed } = await erase(store, await heldAbout(store, address), now);
  return { count: count + attended + billed + mailed, isScrubbed };
}
