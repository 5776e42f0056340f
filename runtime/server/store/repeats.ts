// A second sign-up from a mailbox takes no place, but is answered as if it had. Its id is remembered with that answer,
// so that sending the id again cannot show the difference.
import { canReplyTo } from '../../shared/forms/address.ts';
import { idOf, KEYS, SUBMISSIONS } from './collections.ts';
import { find, type Reader, type Work } from './documents.ts';
import { emailOf } from './kinds.ts';
import { mailFor, OUTBOX } from './outbox.ts';
import type { Offer, Recalled, Ref, Submission } from './types.ts';

const REMINDER_INTERVAL = 24 * 60 * 60 * 1000;
const MOST_REPEATS = 50;

/** What became of values that were sent under a stored submission's id. */
export function recalled(stored: Submission, sent: Pick<Submission, 'record' | 'files' | 'booking'>): Recalled {
  const { record, files, place, booking } = stored;
  const isSame = Object.entries(sent.record).every(
    ([name, value]) => record[name] === value && files?.[name]?.hash === sent.files?.[name]?.hash,
  );
  return isSame && booking?.sent === sent.booking?.sent ? (place?.status ?? 'confirmed') : 'other-values';
}

export async function recall(read: Reader, sent: Submission): Promise<Recalled | undefined> {
  const [own, [held]] = await Promise.all([
    read.get(SUBMISSIONS, idOf(sent)),
    find(read, SUBMISSIONS, KEYS.repeat(sent)),
  ]);
  if (own) return recalled(own, sent);
  const repeat = held?.place?.repeats?.find(({ id }) => id === sent.id);
  if (!repeat) return undefined;
  if (repeat.values !== KEYS.values(sent)) return 'other-values';
  return held?.place?.status === 'cancelled' ? 'cancelled' : repeat.status;
}

export function noteRepeat(ref: Ref, sent: Submission, offer: Offer, remind: boolean): Work<void> {
  return async (read, write) => {
    const held = await read.get(SUBMISSIONS, idOf(ref));
    if (!held?.place) return;
    const place = { ...held.place };
    if (offer !== 'full') {
      const repeat = { id: sent.id, values: KEYS.values(sent), status: offer };
      place.repeats = [...(place.repeats ?? []), repeat].slice(-MOST_REPEATS);
    }
    if (remind && canReplyTo(emailOf(held)) && sent.receivedAt - (place.remindedAt ?? 0) >= REMINDER_INTERVAL) {
      place.remindedAt = sent.receivedAt;
      write.put(OUTBOX, mailFor(ref, 'reminder', sent.receivedAt));
    }
    write.put(SUBMISSIONS, { ...held, place });
  };
}
