import { type ReactElement, useState } from 'react';
import type { Values } from '../../../../../runtime/shared/forms/form.ts';
import { uuidFrom } from '../../../../../runtime/shared/forms/uuid.ts';
import type { InboxForm } from '../../../api/inbox.ts';
import { call } from '../../client/call.ts';
import { useAdmin } from '../../frame/context.ts';
import { Confirm } from '../../ui/Dialog.tsx';
import { Tick } from '../../ui/Field.tsx';
import { toast } from '../../ui/toasts.tsx';
import { AnswerFields } from './AnswerFields.tsx';
import { PartyFields, Totals } from './PartyFields.tsx';
import { senderOf } from './words.ts';

interface SignUpDialogProps {
  form: InboxForm;
  onChanged: () => unknown;
  onClose: () => void;
}

export function SignUpDialog({ form, onChanged, onClose }: SignUpDialogProps): ReactElement {
  const { kind, fields = [], places, party } = form;
  // Kept across tries, so that one whose answer was lost does not take a second place.
  const [id] = useState(() => uuidFrom(crypto.getRandomValues(new Uint8Array(16))));
  const [values, setValues] = useState<Values>({});
  const [attendees, setAttendees] = useState<Values[]>([{}]);
  const [isFrench, setFrench] = useState(false);
  const { hasFrench } = useAdmin();
  const isGroup = party && !party.isSender;
  const mustWait = places?.waitingList && places.confirmed + attendees.length > (places.capacity ?? Infinity);

  async function signUp(): Promise<void> {
    const entry = await call('POST /api/inbox/sign-up', { kind, id, values, isFrench, ...(isGroup && { attendees }) });
    await onChanged();
    const held = attendees.length > 1 ? `has ${attendees.length} places` : 'has a place';
    const outcome = entry.place?.status === 'waiting' ? 'is on the waiting list' : held;
    toast(
      `${senderOf(entry)} ${outcome}. ${entry.place?.isMailed ? 'They get an e-mail.' : 'No e-mail goes to them.'}`,
    );
  }

  return (
    <Confirm title={isGroup ? 'Add a booking' : 'Add someone'} action="Add" onConfirm={signUp} onClose={onClose}>
      <p className="muted">With an e-mail address, they get the same confirmation as a visitor.</p>
      <AnswerFields fields={fields} values={values} takesFocus onChange={setValues} />
      {hasFrench && <Tick label="Write to them in French" checked={isFrench} onChange={() => setFrench(!isFrench)} />}
      {isGroup && <PartyFields party={party} attendees={attendees} onChange={setAttendees} />}
      {party && <Totals party={party} attendees={isGroup ? attendees : [values]} />}
      {mustWait && <p className="muted">There are not enough free places, so they join the waiting list.</p>}
    </Confirm>
  );
}
