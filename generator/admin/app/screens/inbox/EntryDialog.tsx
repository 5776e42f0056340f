import { type ReactElement, startTransition, useOptimistic, useState } from 'react';
import { Link } from 'wouter';
import { likelyAddress } from '../../../../../runtime/shared/forms/address.ts';
import { type Entry, fileAddress } from '../../../api/inbox.ts';
import { call, useQuery } from '../../client/call.ts';
import { megabytes } from '../../fields/media/UploadQueue.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm, Dialog } from '../../ui/Dialog.tsx';
import { Tick } from '../../ui/Field.tsx';
import { Reply } from '../../ui/icons.ts';
import { Failure, Loaded, Notice } from '../../ui/Notice.tsx';
import { toast } from '../../ui/toasts.tsx';
import { When } from '../../ui/When.tsx';
import { BookingPanel } from './BookingPanel.tsx';
import { EntryBadges } from './EntryRows.tsx';
import { ProposalPanel } from './ProposalPanel.tsx';
import { replyHref, senderOf } from './words.ts';

interface EntryDialogProps {
  entry: Entry;
  /** Brings the screen behind up to date. */
  onChanged: () => unknown;
  onClose: () => void;
}

type Marks = Record<'answered' | 'paid', boolean>;

function CancelDialog({ entry, onChanged, onClose }: EntryDialogProps): ReactElement {
  const { kind, id, place, isGroup, account } = entry;
  const freed = isGroup ? 'The places go to those first' : 'The place goes to the first person';
  async function cancel(): Promise<void> {
    await call('POST /api/inbox/cancel', { kind, id });
    await onChanged();
    toast(`The sign-up of ${senderOf(entry)} is cancelled.`);
  }
  return (
    <Confirm
      title={`Cancel for ${senderOf(entry)}?`}
      action={isGroup ? 'Cancel this booking' : 'Cancel this place'}
      dismiss="Keep it"
      danger
      onConfirm={cancel}
      onClose={onClose}
    >
      <p>
        {place?.isMailed ? 'They are told by e-mail.' : 'No e-mail goes to them, so tell them yourself.'}{' '}
        {place?.status === 'confirmed' && `${freed} on the waiting list, if there is one. `}
        {account && 'A credit note cancels the invoice, and anything paid shows under Accounts as a refund due. '}
        This cannot be undone: to come back, they sign up again.
      </p>
      {place?.paid && <Notice tone="warning">They have paid. Any refund is for the office to make.</Notice>}
    </Confirm>
  );
}

function Unreachable({ email }: Entry): ReactElement {
  const likely = likelyAddress(email);
  return <Notice tone="warning">No mail can reach this address. {likely && `They may have meant ${likely}.`}</Notice>;
}

/** One submission whole, with all that can be done about it. */
export function EntryDialog({ entry: opened, onChanged, onClose }: EntryDialogProps): ReactElement {
  const [marked, setEntry] = useState(opened);
  // A payment, or its sender's own link, may change a booking while it is open.
  const booking = useQuery(
    'GET /api/inbox/booking',
    { kind: opened.kind, id: opened.id },
    { isPaused: () => !opened.attendees },
  );
  const entry = booking.data?.entry ?? marked;
  const [isCancelling, setCancelling] = useState(false);
  const { kind, id, email, place } = entry;
  const reply = replyHref(entry);
  const holdsPlace = place && place.status !== 'cancelled';
  const [marks, showMarks] = useOptimistic(
    { answered: entry.answered, paid: place?.paid ?? false },
    (shown, changes: Partial<Marks>) => ({ ...shown, ...changes }),
  );
  const [error, setError] = useState<Error>();

  /** The tick shows at once, and goes back if it was not saved. */
  function mark(changes: Partial<Marks>): void {
    setError(undefined);
    startTransition(async () => {
      showMarks(changes);
      const saved = await call('POST /api/inbox/mark', { kind, id, ...changes }).catch(setError);
      if (saved && entry.attendees) await booking.mutate();
      else if (saved) startTransition(() => setEntry({ ...entry, ...saved }));
      onChanged();
    });
  }

  if (isCancelling) return <CancelDialog entry={entry} onChanged={onChanged} onClose={onClose} />;
  return (
    <Dialog title={senderOf(entry)} onClose={onClose}>
      <p className="cluster muted">
        <span>
          {entry.form}, <When at={entry.receivedAt} />
        </span>
        <EntryBadges entry={entry} />
      </p>
      <dl className="entry-answers">
        {entry.answers.map(({ name, label, text, file }) => (
          <div key={name}>
            <dt>{label}</dt>
            <dd>
              {file ? (
                <a href={fileAddress(file)} download>{`${file.name} (${megabytes(file.size)})`}</a>
              ) : (
                text || <span className="muted">No answer</span>
              )}
            </dd>
          </div>
        ))}
      </dl>
      {entry.attendees && (
        <Loaded query={booking}>{(open) => <BookingPanel booking={open} onChanged={onChanged} />}</Loaded>
      )}
      {email && !reply && <Unreachable {...entry} />}
      <div className="entry-marks">
        {place && !entry.account && (
          <Tick label="Paid" checked={marks.paid} onChange={(event) => mark({ paid: event.target.checked })} />
        )}
        <Tick
          label="Answered"
          checked={marks.answered}
          onChange={(event) => mark({ answered: event.target.checked })}
        />
        {email.includes('@') && (
          <Link href="/inbox/address" state={{ address: email }} onClick={onClose}>
            All from this address
          </Link>
        )}
      </div>
      <Failure error={error} />
      {entry.proposal && <ProposalPanel entry={entry} onChanged={onChanged} onClose={onClose} />}
      {(holdsPlace || reply) && (
        <footer className="dialog-buttons">
          {holdsPlace && (
            <Button onPress={() => setCancelling(true)}>Cancel this {entry.isGroup ? 'booking' : 'place'}…</Button>
          )}
          {reply && (
            <a className={`button button-${entry.proposal ? 'secondary' : 'primary'}`} href={reply}>
              <Reply />
              Reply
            </a>
          )}
        </footer>
      )}
    </Dialog>
  );
}
