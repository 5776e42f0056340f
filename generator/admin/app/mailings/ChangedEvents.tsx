// Events whose registrants are yet to hear of a change: on Home, and in the event's own editor.
import { type ReactElement, type ReactNode, useState } from 'react';
import type { EventChange } from '../../../../runtime/shared/forms/event-facts.ts';
import { countOf } from '../../../../runtime/shared/text/count.ts';
import type { ChangedEvent } from '../../api/mailings.ts';
import { call, refresh, useQuery } from '../client/call.ts';
import { useAdmin } from '../frame/context.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Dialog.tsx';
import { TextBox, Tick } from '../ui/Field.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Row } from '../ui/Rows.tsx';
import { toast } from '../ui/toasts.tsx';
import { Messages, PeopleList } from './parts.tsx';

const CHANGES: Record<EventChange, string> = {
  cancelled: 'is cancelled',
  restored: 'is back on',
  time: 'has a new date or time',
  place: 'has a new place',
};

const inWords = new Intl.ListFormat('en-CA');

function headline({ title, changes, facts }: ChangedEvent): string {
  const what = changes.length > 0 ? changes : ([facts.cancelled ? 'cancelled' : 'restored'] as const);
  return `${title} ${inWords.format(what.map((change) => CHANGES[change]))}`;
}

function invoicesToIssue({ facts }: ChangedEvent, count: number): string {
  return countOf(count, facts.cancelled ? 'credit note' : 'new invoice');
}

export function TellDialog({ event, onClose }: { event: ChangedEvent; onClose: () => void }): ReactElement {
  const { kind, facts, untold, message, invoices } = event;
  const { hasFrench } = useAdmin();
  const [reachable, unreachable] = [untold.filter(({ to }) => to), untold.filter(({ to }) => !to)];
  const [sendsMail, setSendsMail] = useState(reachable.length > 0);
  const [settlesInvoices, setSettlesInvoices] = useState(invoices > 0);
  const [note, setNote] = useState({ en: '', fr: '' });

  async function tell(): Promise<void> {
    const done = await call('POST /api/changed-events', { kind, facts, sendsMail, settlesInvoices, note });
    await refresh();
    const sent = [
      done.queued > 0 && countOf(done.queued, 'message'),
      done.invoices > 0 && invoicesToIssue(event, done.invoices),
    ].filter((part) => part !== false);
    const nothing =
      sendsMail || settlesInvoices ? 'This had been done, so nothing was sent again.' : 'Nobody was mailed.';
    toast(sent.length > 0 ? `Sending ${inWords.format(sent)}.` : nothing);
  }

  return (
    <Confirm
      title={headline(event)}
      action={sendsMail || settlesInvoices ? 'Send' : 'Mail nobody'}
      dismiss="Later"
      onConfirm={tell}
      onClose={() => {
        onClose();
        void refresh();
      }}
    >
      {reachable.length > 0 && (
        <Tick
          label={`Tell ${countOf(reachable.length, 'registrant')}`}
          help="It includes any who are waiting. Untick it for a change that does not matter, such as a spelling."
          checked={sendsMail}
          onChange={() => setSendsMail(!sendsMail)}
        />
      )}
      {invoices > 0 && (
        <Tick
          label={`Issue ${invoicesToIssue(event, invoices)}`}
          help={
            facts.cancelled
              ? 'Each cancels a booking’s invoice. What was paid then shows in Accounts, for you to refund.'
              : 'For the bookings that were credited when it was cancelled, at the same prices.'
          }
          checked={settlesInvoices}
          onChange={() => setSettlesInvoices(!settlesInvoices)}
        />
      )}
      {unreachable.length > 0 && (
        <Notice tone="warning" title="Tell these yourself, as they have no address">
          {unreachable.map(({ name }) => name).join(', ')}
        </Notice>
      )}
      {sendsMail && (
        <>
          <Messages messages={[message]} />
          <Fold title="Add a note">
            <div className="stack">
              <TextBox label="Note" optional rows={2} value={note.en} onChange={(en) => setNote({ ...note, en })} />
              {hasFrench && reachable.some(({ isFrench }) => isFrench) && (
                <TextBox
                  label="French note"
                  optional
                  lang="fr-CA"
                  rows={2}
                  value={note.fr}
                  onChange={(fr) => setNote({ ...note, fr })}
                />
              )}
            </div>
          </Fold>
          <Fold title="Who will get it">
            <PeopleList people={reachable}>{({ name, to }) => <Row key={to} title={name} detail={to} />}</PeopleList>
          </Fold>
        </>
      )}
    </Confirm>
  );
}

export function ChangeNotice({ event, onOpen }: { event: ChangedEvent; onOpen: () => void }): ReactElement {
  const { untold, invoices } = event;
  const action = untold.length > 0 ? 'Tell them' : 'Issue them';
  return (
    <Notice tone="warning" title={headline(event)} actions={<Button onPress={onOpen}>{action}</Button>}>
      {untold.length > 0
        ? `Not told yet: ${countOf(untold.length, 'registrant')}.`
        : `Not issued yet: ${invoicesToIssue(event, invoices)}.`}
    </Notice>
  );
}

/** For Home. Once people are told, the invoices were an owner's choice, and only the event's editor offers them. */
export function ChangedEvents(): ReactNode {
  const { data = [] } = useQuery('GET /api/changed-events', {});
  const [open, setOpen] = useState<ChangedEvent>();
  return (
    <>
      {data.map(
        (event) =>
          event.untold.length > 0 && <ChangeNotice key={event.kind} event={event} onOpen={() => setOpen(event)} />,
      )}
      {open && <TellDialog event={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
