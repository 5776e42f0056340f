import { type ReactElement, type ReactNode, useState } from 'react';
import { slugify } from '../../../../../runtime/shared/text/fold.ts';
import type { CollectionInfo, OpenRecord, RecordSummary } from '../../../api/records.ts';
import { useQuery } from '../../client/call.ts';
import { useEditor } from '../../fields/form/context.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/Field.tsx';
import { Notice } from '../../ui/Notice.tsx';

const LONGEST_NAME = 100;

/** Only a record with a page of its own has an address to change, and a page that the site needs must keep its own. */
export function hasOwnAddress({ published, deletable }: OpenRecord, { fields }: CollectionInfo): boolean {
  return Boolean(published?.values) && deletable && fields.some(({ name }) => name === 'formerly');
}

function addressUnder({ address = '' }: RecordSummary, name: string): string {
  return `${address.slice(0, address.lastIndexOf('/'))}/${name}`;
}

export function AddressDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { record, collection, change } = useEditor();
  const { summary } = record;
  const [typed, setTyped] = useState(summary.slug);
  const name = slugify(typed);
  const others = useQuery('GET /api/records', { collection: collection.path }).data;
  const holder = others?.find(({ key, slug }) => key !== summary.key && slug === name);
  const error = name && holder && `“${holder.title}” already has this address.`;
  return (
    <Confirm
      title="Change the address"
      action="Use this address"
      isDisabled={!name || !others || Boolean(holder)}
      onConfirm={() => change((edit) => ({ ...edit, name: name === summary.slug ? undefined : name }))}
      onClose={onClose}
    >
      <TextField
        label="Last part of the address"
        help={`It will be ${addressUnder(summary, name || '…')}`}
        error={error}
        value={typed}
        maxLength={LONGEST_NAME}
        autoCapitalize="none"
        autoFocus
        onChange={setTyped}
      />
      <p>The old address will lead to the new one, and links on the site will be mended.</p>
    </Confirm>
  );
}

/** A new address is in no field, so nothing else would show that it is waiting. */
export function AddressNotice({ name }: { name: string | undefined }): ReactNode {
  const { record, change } = useEditor();
  if (!name || !record.published || name === record.summary.slug) return null;
  const keep = <Button onPress={() => change((edit) => ({ ...edit, name: undefined }))}>Keep the old one</Button>;
  return (
    <Notice title="The address changes when you publish" actions={keep}>
      It will be {addressUnder(record.summary, name)}
    </Notice>
  );
}
