import { type ReactElement, useState } from 'react';
import type { Buyer } from '../../../../../runtime/shared/billing/accounts.ts';
import { call, refresh } from '../../client/call.ts';
import { useAdmin } from '../../frame/context.ts';
import { Confirm } from '../../ui/Dialog.tsx';
import { Segments, TextField } from '../../ui/Field.tsx';
import { toast } from '../../ui/toasts.tsx';

export const LANGUAGES = { en: 'English', fr: 'French' } as const;

interface Props {
  member: string;
  buyer: Buyer;
  /** In place of the firm's addresses. */
  suggested?: string[] | undefined;
  /** With one, its invoice is then sent again. */
  account?: string;
  onClose: () => void;
}

/** Also from "Pat <pat@example.com>; lee@example.com". Words with no address are kept, for the server to refuse. */
function addressesIn(typed: string): string[] {
  const bare = typed.replace(/(?:"[^"]*"|[^,;<>@"]*)\s*<([^>]*)>/g, ' $1 ').replace(/mailto:/gi, '');
  return [...new Set(bare.split(/[\s,;]+/).filter(Boolean))];
}

/** Saves to the firm's private file. */
export function AddressDialog({ member, buyer, suggested, account, onClose }: Props): ReactElement {
  const { hasFrench } = useAdmin();
  // Held as it was opened, so that a reload behind the dialog cannot hide a colleague's change.
  const [was] = useState(buyer);
  const [typed, setTyped] = useState((suggested ?? was.emails).join(', '));
  const [language, setLanguage] = useState(was.language);

  async function save(): Promise<void> {
    const chosen = language === was.language ? undefined : language;
    await call('PUT /api/renewals/address', { member, was: was.emails, emails: addressesIn(typed), language: chosen });
    if (account) await call('POST /api/renewals/resend', { account }).then(() => toast('The invoice is on its way.'));
    await refresh();
  }

  return (
    <Confirm title={buyer.name} action={account ? 'Send again' : 'Save'} onConfirm={save} onClose={onClose}>
      <TextField
        label="Send invoices to"
        help="With commas between addresses. If you change them, they become the firm’s billing contacts, who can ask for its own link."
        inputMode="email"
        autoComplete="off"
        autoCapitalize="none"
        autoFocus
        required
        value={typed}
        onChange={setTyped}
      />
      {hasFrench && !account && (
        <Segments
          label="Language"
          choices={(['en', 'fr'] as const).map((value) => ({ value, label: LANGUAGES[value] }))}
          value={language}
          onChange={setLanguage}
        />
      )}
    </Confirm>
  );
}
