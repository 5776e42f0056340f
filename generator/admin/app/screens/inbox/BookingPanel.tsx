import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { Link } from 'wouter';
import type { Account } from '../../../../../runtime/shared/billing/accounts.ts';
import { formatCents } from '../../../../../runtime/shared/billing/money.ts';
import type { OpenBooking } from '../../../api/inbox.ts';
import { PaymentButton } from '../../accounts/PaymentButton.tsx';
import { call, refresh } from '../../client/call.ts';
import { accountPath } from '../../frame/paths.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { toast } from '../../ui/toasts.tsx';
import { PartyFields, Totals } from './PartyFields.tsx';
import { gistOf, senderOf } from './words.ts';

/** `opened` is the booking as it was when the dialog opened, so that a change made since is not overwritten. */
function ChangeDialog({ opened, onClose }: { opened: OpenBooking; onClose: () => void }): ReactElement {
  const { entry, party, revision, account } = opened;
  const [attendees, setAttendees] = useState(opened.attendees);

  async function save(): Promise<void> {
    await call('POST /api/inbox/booking', { kind: entry.kind, id: entry.id, revision, attendees });
    toast(
      `The booking is saved. ${entry.place?.isMailed ? 'Any change is e-mailed to them.' : 'No e-mail goes to them.'}`,
    );
  }

  return (
    <Confirm title={`Change the booking of ${senderOf(entry)}`} action="Save" onConfirm={save} onClose={onClose}>
      <PartyFields party={party} attendees={attendees} onChange={setAttendees} />
      <Totals party={party} attendees={attendees} />
      {account?.invoice && (
        <p className="muted">
          Other tickets replace {account.invoice} with a credit note and a new invoice. Another name alone does not.
        </p>
      )}
    </Confirm>
  );
}

function Balance({ entry: { owed = 0 }, account, unprintable }: OpenBooking & { account: Account }): ReactElement {
  const { id, invoice, paid } = account;
  return (
    <>
      <dl className="booking-sums">
        <div>
          <dt>Paid</dt>
          <dd>{formatCents(paid)}</dd>
        </div>
        <div>
          <dt>{owed < 0 ? 'Refund due' : 'Owed'}</dt>
          <dd>{formatCents(Math.abs(owed))}</dd>
        </div>
      </dl>
      <div className="cluster">
        {owed !== 0 && <PaymentButton account={id} type={owed < 0 ? 'refund' : 'payment'} />}
        {invoice && (
          <a href={`/api/paper?id=${invoice}`} download>
            {invoice} (PDF)
          </a>
        )}
        <Link href={accountPath(id)}>Open the account</Link>
      </div>
      {unprintable.length > 0 && (
        <Notice tone="warning">
          The invoice shows these by their codes: {unprintable.join(', ')}. You can respell a name in the account.
        </Notice>
      )}
    </>
  );
}

/** Who is coming, what that costs, and what is still owed. */
export function BookingPanel({ booking, onChanged }: { booking: OpenBooking; onChanged: () => unknown }): ReactElement {
  const { entry, party, attendees, revision, account } = booking;
  const [changing, setChanging] = useState<OpenBooking>();
  const isCancelled = entry.place?.status === 'cancelled';

  const report = useEffectEvent(onChanged);
  // The list behind shows the people and the debt too.
  useEffect(() => void report(), [revision, entry.owed]);

  function close(): void {
    setChanging(undefined);
    refresh();
  }

  return (
    <section className="booking stack" aria-label="Booking">
      <ol className="booking-people">
        {entry.attendees?.map(({ name, answers }, index) => (
          <li key={index}>
            <strong>{name || `Person ${index + 1}`}</strong> <span className="muted">{gistOf(answers)}</span>
          </li>
        ))}
      </ol>
      {!isCancelled && (
        <>
          <div>
            <Button onPress={() => setChanging(booking)}>Change {party.isSender ? 'the ticket' : 'people'}…</Button>
          </div>
          <Totals party={party} attendees={attendees} />
        </>
      )}
      {account && <Balance {...booking} account={account} />}
      {changing && <ChangeDialog opened={changing} onClose={close} />}
    </section>
  );
}
