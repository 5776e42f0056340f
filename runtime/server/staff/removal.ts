import { emailOf, SUBSCRIBED, UNSUBSCRIBED } from '../store/kinds.ts';
import { pagesOf } from '../store/paging.ts';
import { holdsPlace, isOver } from '../store/places.ts';
import type { Ref, Store, StoredForm, Submission } from '../store/store.ts';
import { currentSubscribers } from './subscribers.ts';

export interface Erasure {
  count: number;
  /** False when another program's reading keeps the text on the disk, until `store.scrub()` succeeds. */
  isScrubbed: boolean;
}

/** Subscriptions come before their withdrawals, so that a removal cut short resubscribes nobody. */
async function everyKind(store: Store): Promise<Pick<StoredForm, 'kind' | 'places'>[]> {
  return [...(await store.forms()), { kind: UNSUBSCRIBED }];
}

/** Every record, of any form past or present, with this address in one of its e-mail fields. */
export async function heldAbout(store: Store, address: string): Promise<Submission[]> {
  const kinds = await everyKind(store);
  return (await Promise.all(kinds.map(({ kind }) => store.withAddress(kind, address)))).flat();
}

/** Spares a current subscriber's records, which prove consent, and places at an event that is still to come. */
export async function recordsBefore(store: Store, before: number, now: number): Promise<Ref[]> {
  const subscribers = await currentSubscribers(store);
  const refs: Ref[] = [];
  for (const { kind, places } of await everyKind(store)) {
    const isConsent = kind === SUBSCRIBED || kind === UNSUBSCRIBED;
    const isComing = places?.lastDay !== undefined && !isOver(places, now);
    // The end of a waiting list goes first, so that nobody is promoted only to be erased.
    for await (const page of pagesOf(store, kind, { before, newestFirst: places !== undefined })) {
      for (const submission of page) {
        const isSpared = isConsent ? subscribers.has(emailOf(submission)) : isComing && holdsPlace(submission);
        if (!isSpared) refs.push({ kind, id: submission.id });
      }
    }
  }
  return refs;
}

export async function erase(store: Store, refs: readonly Ref[], now: number): Promise<Erasure> {
  await store.remove(refs, now);
  return { count: refs.length, isScrubbed: await store.scrub() };
}

export async function eraseAddress(store: Store, address: string, now: number): Promise<Erasure> {
  return erase(store, await heldAbout(store, address), now);
}
