// The office's view of one booking, and its changes to who is coming.
import { unprintableIn } from '../../../../runtime/server/billing/pdf.ts';
import { checkedAttendees } from '../../../../runtime/server/forms/attendees.ts';
import { type Problem, worded } from '../../../../runtime/server/forms/refusal.ts';
import { wordingOf } from '../../../../runtime/server/staff/wording.ts';
import { accountOfBooking, ENTRIES } from '../../../../runtime/server/store/accounts.ts';
import { withTicketsOnSale } from '../../../../runtime/server/store/bookings.ts';
import type { Ref, Submission } from '../../../../runtime/server/store/store.ts';
import type { Booking } from '../../../../runtime/server/store/types.ts';
import type { InputOf } from '../../api/endpoints.ts';
import type { OpenBooking } from '../../api/inbox.ts';
import { Refused } from '../refused.ts';
import { ERASED, entryOf } from './entries.ts';
import { partyForStaff } from './forms.ts';
import type { Inbox } from './submissions.ts';

const NOT_CHANGED = {
  gone: ERASED,
  cancelled: 'This booking has been cancelled, so nothing was changed.',
  stale: 'Somebody has just changed this booking, so nothing was saved. Press Cancel to see it as it is now.',
  'no-room': 'There is no free place for another person, or others are waiting for one. Raise the form’s places first.',
};

/** Runs one of the form server's checks, whose refusals are codes. */
export function checked<Result>(check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    const { refusal } = error as { refusal?: Problem };
    throw refusal?.code ? new Refused(400, worded(refusal, 'en').message) : error;
  }
}

async function storedBooking({ store }: Inbox, { kind, id }: Ref): Promise<Submission & { booking: Booking }> {
  const stored = await store.get(kind, id);
  if (!stored?.booking) throw new Refused(404, ERASED);
  return { ...stored, booking: stored.booking };
}

/** With any tickets that the form has gained since. */
function onSale(
  { siteForms, manifest }: Inbox,
  kind: string,
  { party, seen }: Booking,
): Pick<Booking, 'party' | 'seen'> {
  const [english, french] = [siteForms, manifest?.french?.forms ?? siteForms].map(
    (forms) => forms.find(({ name }) => name === kind)?.party,
  );
  return { party: withTicketsOnSale(party, english), ...(seen && { seen: withTicketsOnSale(seen, french) }) };
}

export async function openBooking(inbox: Inbox, ref: Ref): Promise<OpenBooking> {
  const { store } = inbox;
  const stored = await storedBooking(inbox, ref);
  const { attendees, revision } = stored.booking;
  const account = await accountOfBooking(store.documents, ref);
  const invoice = account?.invoice && (await store.documents.get(ENTRIES, account.invoice));
  return {
    entry: entryOf(stored, await wordingOf(store, ref.kind), account),
    party: partyForStaff(onSale(inbox, ref.kind, stored.booking).party),
    attendees,
    revision,
    account,
    unprintable: invoice ? await unprintableIn(invoice) : [],
  };
}

export async function changeBooking(inbox: Inbox, input: InputOf<'POST /api/inbox/booking'>): Promise<void> {
  const { store } = inbox;
  const { kind, id, revision } = input;
  const offered = onSale(inbox, kind, (await storedBooking(inbox, input)).booking);
  const attendees = checked(() => checkedAttendees(partyForStaff(offered.party), { attendees: input.attendees }));
  const { outcome } = await store.change(
    { kind, id },
    { attendees, revision, by: 'staff', onSale: offered },
    Date.now(),
  );
  if (outcome !== 'changed' && outcome !== 'same') throw new Refused(409, NOT_CHANGED[outcome]);
}
