import { type ReactElement, useState } from 'react';
import type { Account } from '../../../../../runtime/shared/billing/accounts.ts';
import { call } from '../../client/call.ts';
import { useAdmin } from '../../frame/context.ts';
import { Confirm } from '../../ui/Dialog.tsx';
import { TextBox, TextField, Tick } from '../../ui/Field.tsx';
import { toast } from '../../ui/toasts.tsx';

export function BuyerDialog({ account, onClose }: { account: Account; onClose: () => void }): ReactElement {
  const { hasFrench } = useAdmin();
  const [was] = useState(account.buyer);
  const [name, setName] = useState(was.name);
  const [address, setAddress] = useState(was.address.join('\n'));
  const [emails, setEmails] = useState(was.emails.join(', '));
  const [language, setLanguage] = useState(was.language);

  async function save(): Promise<void> {
    const buyer = { name, address: address.split('\n'), emails: emails.split(/[,;\s]+/), language };
    const { invoice } = await call('PUT /api/account/buyer', { id: account.id, was, buyer });
    toast(invoice === account.invoice ? 'Saved.' : `${invoice} replaces ${account.invoice}.`);
  }

  return (
    <Confirm title="Correct the buyer" action="Save" onConfirm={save} onClose={onClose}>
      {account.invoice && (
        <p>
          An invoice never changes. With another name, address or language, {account.invoice} gets a credit note and a
          new invoice is sent. Payments carry over.
        </p>
      )}
      <TextField label="Name" required autoComplete="off" value={name} onChange={setName} />
      <TextBox label="Address" optional rows={3} value={address} onChange={setAddress} />
      <TextField
        label="E-mail addresses"
        help="With commas between them. With none, nothing is mailed."
        optional
        inputMode="email"
        autoComplete="off"
        autoCapitalize="none"
        value={emails}
        onChange={setEmails}
      />
      {(hasFrench || was.language === 'fr') && (
        <Tick
          label="Write to them in French"
          checked={language === 'fr'}
          onChange={({ target }) => setLanguage(target.checked ? 'fr' : 'en')}
        />
      )}
    </Confirm>
  );
}
