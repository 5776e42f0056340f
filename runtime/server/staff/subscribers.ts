import { emailOf, SUBSCRIBED, UNSUBSCRIBED } from '../store/kinds.ts';
import { pagesOf } from '../store/paging.ts';
import type { Store, Submission } from '../store/store.ts';

/** For each address, the id of its latest subscription, unless that one was withdrawn. */
export async function currentSubscribers(store: Store): Promise<Map<string, string>> {
  const withdrawn = new Set<string>();
  for await (const page of pagesOf(store, UNSUBSCRIBED)) for (const { id } of page) withdrawn.add(id);
  const current = new Map<string, string>();
  for await (const page of pagesOf(store, SUBSCRIBED)) {
    for (const subscription of page) {
      if (withdrawn.has(subscription.id)) current.delete(emailOf(subscription));
      else current.set(emailOf(subscription), subscription.id);
    }
  }
  return current;
}

/** Resolves to the withdrawal, whose mail is queued, or to nothing when the address was not subscribed. */
export async function unsubscribeAddress(store: Store, address: string, now: number): Promise<Submission | undefined> {
  const current = await store.subscriptionOf(address);
  if (!current) return undefined;
  return store.add({ kind: UNSUBSCRIBED, id: current.id, receivedAt: now, record: { from_email: emailOf(current) } });
}
