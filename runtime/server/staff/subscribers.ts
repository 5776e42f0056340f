import { createHash, timingSafeEqual } from 'node:crypto';
import { UNSUBSCRIBE_ENDPOINT } from '../../shared/forms/definitions.ts';
import { ID_PATTERN, type Store, type Submission } from '../store/store.ts';

/** The address as it was typed, under whichever name its kind of record uses. */
export function typedEmail({ record }: Submission): string {
  return record.from_email ?? record.email ?? record.Email ?? '';
}

/** The address in the form that tells whether two submissions are one person's. */
export function emailOf(submission: Submission): string {
  return typedEmail(submission).toLowerCase();
}

/** Each address's latest subscription, unless that one was withdrawn. */
export async function currentSubscriptions(store: Store): Promise<Map<string, Submission>> {
  const withdrawn = new Set((await store.list('unsubscribes')).map(({ id }) => id));
  const current = new Map<string, Submission>();
  for (const subscription of await store.list('subscriptions')) {
    current.delete(emailOf(subscription));
    if (!withdrawn.has(subscription.id)) current.set(emailOf(subscription), subscription);
  }
  return current;
}

export function unsubscribeLink(serverAddress: string, { id, record }: Submission): string {
  return `${serverAddress}${UNSUBSCRIBE_ENDPOINT}?token=${id}.${record.token}`;
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

/** The subscription that an unsubscribe link was made for. */
export async function subscriptionFor(store: Store, linkToken: string): Promise<Submission | undefined> {
  const [id = '', secret = ''] = linkToken.split('.');
  const subscription = ID_PATTERN.test(id) ? await store.get('subscriptions', id) : undefined;
  const expected = subscription?.record.token;
  return expected && timingSafeEqual(digest(secret), digest(expected)) ? subscription : undefined;
}
