import { type ReactElement, useState } from 'react';
import { useHistoryState } from 'wouter/use-browser-location';
import type { Account } from '../../../../../runtime/shared/billing/accounts.ts';
import { addressesNamed, soughtAddress } from '../../../../../runtime/shared/forms/address.ts';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import { KEPT_DAYS } from '../../../../backup/retention.ts';
import type { Address, Entry } from '../../../api/inbox.ts';
import { AccountRow } from '../../accounts/AccountRow.tsx';
import { call, refresh, useQuery } from '../../client/call.ts';
import { useAdmin } from '../../frame/context.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/Field.tsx';
import { Download, Search } from '../../ui/icons.ts';
import { Failure, Loaded, Notice } from '../../ui/Notice.tsx';
import { Rows } from '../../ui/Rows.tsx';
import { Empty, Screen, Section } from '../../ui/Screen.tsx';
import { toast } from '../../ui/toasts.tsx';
import { submitting, useAction } from '../../ui/use-action.ts';
import { EntryDialog } from './EntryDialog.tsx';
import { EntryRows } from './EntryRows.tsx';
import { TO_INBOX } from './paths.ts';
import { useDownload } from './use-download.ts';

interface EraseProps extends Address {
  entries: Entry[];
  count: number;
  accounts: Account[];
  onErase: () => Promise<void>;
  onClose: () => void;
}

function EraseDialog({ address, entries, count, accounts, onErase, onClose }: EraseProps): ReactElement {
  const places = entries.filter(({ place }) => place && place.status !== 'cancelled');
  const others = entries.filter(({ email }) => !addressesNamed(email).includes(soughtAddress(address)));
  return (
    <Confirm
      title={`Erase ${countOf(count, 'record')}?`}
      action="Erase for good"
      danger
      onConfirm={onErase}
      onClose={onClose}
    >
      <p>
        Everything listed for <strong>{address}</strong> goes, and cannot be brought back. The daily backups keep it for{' '}
        {KEPT_DAYS} more days. Copies in the office’s mailbox, in downloads and in other backups are yours to delete.
      </p>
      {places.length > 0 && (
        <Notice tone="warning">This gives up their place in: {places.map(({ form }) => form).join(', ')}.</Notice>
      )}
      {accounts.length > 0 && (
        <Notice title="Their invoices are kept">
          Invoices, credit notes and receipts are the association’s accounts, and keep the buyer’s name. Nothing more
          about them is mailed to this address. Whatever is owed stays owed, until you cancel its invoice in Accounts.
        </Notice>
      )}
      {others.length > 0 && (
        <Notice tone="warning">
          It includes {countOf(others.length, 'record')} that somebody else sent, naming this address.
        </Notice>
      )}
    </Confirm>
  );
}

function Held({ address }: Address): ReactElement {
  const { today } = useAdmin();
  const held = useQuery('POST /api/inbox/address', { address });
  const download = useDownload('POST /api/inbox/address/csv', { address });
  const [open, setOpen] = useState<Entry | 'erase' | 'unsubscribe'>();
  const [isOnDisk, setOnDisk] = useState(false);
  const onClose = (): void => setOpen(undefined);

  async function erase(): Promise<void> {
    const { count, isScrubbed } = await call('POST /api/inbox/address/erase', { address });
    setOnDisk(!isScrubbed);
    await refresh();
    if (isScrubbed) toast(count > 0 ? `Erased ${countOf(count, 'record')}.` : 'Nothing of it is left on the disk.');
  }

  async function unsubscribe(): Promise<void> {
    await call('POST /api/inbox/address/unsubscribe', { address });
    await refresh();
    toast(`${address} is unsubscribed.`);
  }

  const { entries = [], billedFor = [], mailed = [] } = held.data ?? {};
  const count = entries.length + billedFor.length + mailed.length;
  const again = useAction(erase);
  return (
    <Loaded query={held}>
      {({ isSubscribed, accounts }) => (
        <>
          <Failure error={download.error ?? again.error} />
          {isOnDisk && (
            <Notice
              tone="warning"
              actions={
                <Button isPending={again.isPending} onPress={() => again.run()}>
                  Try again
                </Button>
              }
            >
              The records are erased, but another program, such as a backup, is keeping their text on the disk. Try
              again once it has finished.
            </Notice>
          )}
          {count === 0 ? (
            <div role="status">
              <Empty>
                Nothing {accounts.length > 0 && 'but accounts '}is held under {address}. To find it inside a message,
                search the inbox.
              </Empty>
            </div>
          ) : (
            <Section
              title={`${countOf(count, 'record')}, ${isSubscribed ? 'and subscribed' : 'not subscribed'}`}
              actions={
                <div className="cluster">
                  <Button icon={Download} isPending={download.isPending} onPress={() => download.run()}>
                    Download
                  </Button>
                  {isSubscribed && <Button onPress={() => setOpen('unsubscribe')}>Unsubscribe</Button>}
                  <Button onPress={() => setOpen('erase')}>Erase</Button>
                </div>
              }
            >
              {billedFor.length > 0 && <p>Billing contact of: {billedFor.join(', ')}</p>}
              {mailed.length > 0 && <p>On the list for these messages: {mailed.join('; ')}</p>}
              {entries.length > 0 && <EntryRows entries={entries} titleOf={({ form }) => form} onOpen={setOpen} />}
            </Section>
          )}
          {accounts.length > 0 && (
            <Section title="Accounts, which are kept">
              <Rows>
                {accounts.map((account) => (
                  <AccountRow key={account.id} account={account} today={today} />
                ))}
              </Rows>
            </Section>
          )}
          {open === 'erase' && (
            <EraseDialog
              address={address}
              entries={entries}
              count={count}
              accounts={accounts}
              onErase={erase}
              onClose={onClose}
            />
          )}
          {open === 'unsubscribe' && (
            <Confirm title="Unsubscribe this address?" action="Unsubscribe" onConfirm={unsubscribe} onClose={onClose}>
              <p>
                Later downloads of the subscribers leave out <strong>{address}</strong>. Only they can subscribe again.
              </p>
            </Confirm>
          )}
          {typeof open === 'object' && <EntryDialog entry={open} onChanged={refresh} onClose={onClose} />}
        </>
      )}
    </Loaded>
  );
}

function LookUp({ brought }: { brought: string }): ReactElement {
  const [typed, setTyped] = useState(brought);
  const [address, setAddress] = useState(brought);
  function lookUp(): void {
    const bare = soughtAddress(typed);
    if (bare === address) refresh();
    setAddress(bare);
  }
  return (
    <>
      <form className="inbox-lookup" onSubmit={submitting(lookUp)}>
        <TextField
          label="E-mail address"
          inputMode="email"
          autoComplete="off"
          autoCapitalize="none"
          required
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" tone="primary" icon={Search}>
          Look up
        </Button>
      </form>
      {address && <Held key={address} address={address} />}
    </>
  );
}

export function AddressScreen(): ReactElement {
  const brought = useHistoryState<Partial<Address> | null>()?.address ?? '';
  return (
    <Screen
      title="Look up a person"
      lead="Everything that the forms, the accounts and the members’ billing contacts hold about one e-mail address."
      back={TO_INBOX}
    >
      <LookUp key={brought} brought={brought} />
    </Screen>
  );
}
