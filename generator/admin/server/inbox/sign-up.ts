import { withBooking } from '../../../../runtime/server/forms/attendees.ts';
import { STATUS_LABELS } from '../../../../runtime/server/staff/details.ts';
import { limitsOf } from '../../../../runtime/server/store/lists.ts';
import type { Submission } from '../../../../runtime/server/store/store.ts';
import { askedBy } from '../../../../runtime/shared/forms/questions.ts';
import { firstFault, readValues, toRecord } from '../../../../runtime/shared/forms/values.ts';
import { faultText } from '../../../../runtime/words/form.tsx';
import type { InputOf } from '../../api/endpoints.ts';
import type { Entry } from '../../api/inbox.ts';
import { Refused } from '../refused.ts';
import { checked } from './booking.ts';
import { entryOf } from './entries.ts';
import { forStaff } from './forms.ts';
import type { Inbox } from './submissions.ts';

export async function signUp(
  { store, siteForms, manifest }: Inbox,
  input: InputOf<'POST /api/inbox/sign-up'>,
): Promise<Entry> {
  const { kind, id, values: typed, attendees, isFrench } = input;
  const form = siteForms.find(({ name }) => name === kind);
  const limits = form && limitsOf(await store.withDeletedEvent(form));
  if (!form || !limits) throw new Refused(404, 'This form is not on the site, or no longer gives out places.');
  const values = readValues(forStaff(form), typed);
  const fault = firstFault(forStaff(form), values);
  if (fault) throw new Refused(400, faultText('en', fault));

  const french = isFrench && manifest?.french?.forms.find(({ name }) => name === kind);
  const plain: Submission = { kind, id, receivedAt: Date.now(), record: toRecord(form, values), asked: askedBy(form) };
  const { record, booking } = checked(() =>
    withBooking(plain, { published: form, shown: forStaff(form) }, { attendees }),
  );
  const sent: Submission = { ...plain, record, ...(booking && { booking }) };
  if (french) Object.assign(sent, { lang: 'fr', seen: askedBy(french) });
  if (french && booking) Object.assign(booking, { title: french.event?.title ?? french.title, seen: french.party });

  const result = await store.register(sent, limits);
  if (result.outcome === 'full') {
    const lack = result.room
      ? `There is room for only ${result.room}`
      : 'Every place is taken, and there is no waiting list';
    throw new Refused(409, `${lack}. Raise the form’s capacity first.`);
  }
  const entry = entryOf(result.submission);
  if (result.outcome === 'held') {
    const status = STATUS_LABELS[entry.place?.status ?? 'confirmed'].toLowerCase();
    throw new Refused(409, `${entry.email} has signed up already (${status}). Use another address, or none.`);
  }
  if (entry.id !== id) {
    throw new Refused(409, 'Somebody with the very same answers has just been added. For a second person, change one.');
  }
  const stored = result.submission;
  if (
    stored.booking?.sent !== booking?.sent ||
    Object.entries(record).some(([name, value]) => stored.record[name] !== value)
  ) {
    throw new Refused(409, `${entry.name} was added by an earlier try, with the answers as they were then.`);
  }
  return entry;
}
