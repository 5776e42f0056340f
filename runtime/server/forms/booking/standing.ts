// A booking as its link finds it, and what its holder may still do with it.
import type { Account, Entry } from '../../../shared/billing/accounts.ts';
import { type Form, isClosed } from '../../../shared/forms/form.ts';
import { type FormManifest, manifestIn } from '../../../shared/forms/manifest.ts';
import type { Party } from '../../../shared/forms/party.ts';
import { dateInToronto } from '../../../shared/text/time-zones.ts';
import { accountOfBooking, entriesOf } from '../../store/accounts.ts';
import { totalOf, withTicketsOnSale } from '../../store/bookings.ts';
import { FORMS } from '../../store/collections.ts';
import { isOn, listsOf } from '../../store/lists.ts';
import type { Booking, Place, Submission } from '../../store/store.ts';
import type { FormParts } from '../parts.ts';

export type Booked = Submission & { booking: Booking; place: Place };

export interface Standing {
  booked: Booked;
  /** In the booking's language, like `form` and `party`. */
  manifest: FormManifest;
  /** Unset once it is deleted, or moved to another event. */
  form: Form | undefined;
  party: Party;
  /** What the booking would keep, in both languages. */
  onSale: Pick<Booking, 'party' | 'seen'>;
  mayChange: boolean;
  mayCancel: boolean;
  /** How many people it may have just now. */
  most: number;
  account: Account | undefined;
  entries: Entry[];
}

export function isBooked(submission: Submission | undefined): submission is Booked {
  return Boolean(submission?.booking && submission.place);
}

export async function standingOf({ store, now }: FormParts, english: FormManifest, booked: Booked): Promise<Standing> {
  const { kind, booking, place } = booked;
  const { documents } = store;
  const [stored, account] = await Promise.all([documents.get(FORMS, kind), accountOfBooking(documents, booked)]);
  const list = listsOf(stored).find((each) => isOn(each, booked));
  const formIn = ({ forms }: FormManifest): Form | undefined =>
    forms.find(
      ({ name, event }) =>
        name === kind && list === stored?.places && (!event || !list?.event || event.key === list.event.key),
    );
  const manifest = manifestIn(english, booked.lang);
  const form = formIn(manifest);

  const today = dateInToronto(new Date(now()));
  const isOpen = form !== undefined && !isClosed(form, today);
  const lastDay = form?.event?.lastDay ?? list?.lastDay;
  const isOwing = place.status === 'confirmed' && Boolean(totalOf(booked));
  // Whoever has attended must not be able to credit their own invoice. With no event, the form's closing stands for it.
  const isSettled = isOwing && (lastDay ? today >= lastDay : !isOpen);
  const mayCancel = place.status !== 'cancelled' && !isSettled;
  const free = isOpen && list?.waiting === 0 ? (form.registration?.capacity ?? Infinity) - list.confirmed : 0;

  const seen = booking.seen && withTicketsOnSale(booking.seen, form?.party);
  const party = withTicketsOnSale(booking.party, formIn(english)?.party);
  return {
    booked,
    manifest,
    form,
    party: seen ?? party,
    onSale: { party, ...(seen && { seen }) },
    mayChange: mayCancel && today <= (lastDay ?? today) && form?.absentEvent?.why !== 'cancelled',
    mayCancel,
    most: Math.min(party.most, booking.attendees.length + Math.max(free, 0)),
    account,
    entries: account ? await entriesOf(documents, account) : [],
  };
}
