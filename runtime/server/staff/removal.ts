import { KINDS, type Store, type Submission } from '../store/store.ts';
import { currentSubscriptions, emailOf } from './subscribers.ts';

/** Subscriptions come before their withdrawals, so that a removal cut short resubscribes nobody. */
async function everything(store: Store): Promise<Submission[]> {
  return (await Promise.all(KINDS.map((kind) => store.list(kind)))).flat();
}

export async function recordsOf(store: Store, email: string): Promise<Submission[]> {
  return (await everything(store)).filter((submission) => emailOf(submission) === email.trim().toLowerCase());
}

/** A current subscriber's records are spared: they prove consent, and keep their unsubscribe links working. */
export async function recordsBefore(store: Store, time: number): Promise<Submission[]> {
  const subscribers = await currentSubscriptions(store);
  return (await everything(store)).filter((submission) => {
    const isConsent = submission.kind === 'subscriptions' || submission.kind === 'unsubscribes';
    return submission.receivedAt < time && !(isConsent && subscribers.has(emailOf(submission)));
  });
}
