// Each saves at once, to the store. None is part of the member's unpublished work.
import { type ReactElement, useState } from 'react';
import { FILE_KINDS, FILE_MEGABYTES, MEGABYTE } from '../../../../../../runtime/shared/forms/file-limits.ts';
import { type BillingContact, LONGEST_LINE, type PrivateDocument } from '../../../../api/member-file.ts';
import { call, request, withQuery } from '../../../client/call.ts';
import { Confirm } from '../../../ui/Dialog.tsx';
import { Field, TextBox, TextField } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';

interface Props {
  member: string;
  onClose: () => void;
}

export function ContactDialog({ member, was, onClose }: Props & { was?: BillingContact }): ReactElement {
  const [contact, setContact] = useState(was ?? { name: '', email: '' });
  return (
    <Confirm
      title={was ? 'Change the billing contact' : 'Add a billing contact'}
      action="Save"
      onConfirm={() => call('PUT /api/member-file/contact', { member, was, contact })}
      onClose={onClose}
    >
      <TextField
        label="Name"
        optional
        autoFocus
        autoComplete="off"
        maxLength={LONGEST_LINE}
        value={contact.name}
        onChange={(name) => setContact({ ...contact, name })}
      />
      <TextField
        label="E-mail address"
        help="It can ask for the member’s own link, and is never published."
        inputMode="email"
        autoComplete="off"
        autoCapitalize="none"
        required
        maxLength={LONGEST_LINE}
        value={contact.email}
        onChange={(email) => setContact({ ...contact, email })}
      />
    </Confirm>
  );
}

export function NotesDialog({ member, was, onClose }: Props & { was: string }): ReactElement {
  const [notes, setNotes] = useState(was);
  const [theirs, setTheirs] = useState<string>();

  async function save(): Promise<void> {
    const answer = await call('PUT /api/member-file/notes', { member, was: theirs ?? was, notes });
    if (answer.theirs === undefined) return;
    setTheirs(answer.theirs);
    throw new Error('Yours are not saved yet. Copy in what you want to keep of theirs, then save again.');
  }

  return (
    <Confirm title="Notes" action="Save" onConfirm={save} onClose={onClose}>
      {theirs !== undefined && (
        <Notice tone="warning" title="Somebody else has just saved these notes">
          <p className="member-notes">{theirs || 'They deleted them all.'}</p>
        </Notice>
      )}
      <TextBox label="Notes on this member" rows={8} value={notes} onChange={setNotes} />
    </Confirm>
  );
}

export function DocumentDialog({ member, was, onClose }: Props & { was?: PrivateDocument }): ReactElement {
  const [label, setLabel] = useState(was?.label ?? '');
  const [day, setDay] = useState(was?.expires ?? '');
  const [file, setFile] = useState<File>();

  async function save(): Promise<unknown> {
    const details = { member, label, expires: day || undefined };
    if (was) return call('PUT /api/member-file/document', { ...details, fileId: was.fileId, was });
    if (!file) throw new Error('Choose a file.');
    if (file.size > FILE_MEGABYTES * MEGABYTE)
      throw new Error(`${file.name} is larger than ${FILE_MEGABYTES} MB, the limit.`);
    return request(withQuery('/api/member-file/document', { ...details, name: file.name }), {
      method: 'POST',
      body: file,
    });
  }

  return (
    <Confirm
      title={was ? 'Change the document’s details' : 'Add a document'}
      action="Save"
      onConfirm={save}
      onClose={onClose}
    >
      {!was && (
        <Field label="File" help={`PDF, JPEG, PNG, HEIC, Word or Excel, up to ${FILE_MEGABYTES} MB.`}>
          {(attributes) => (
            <input
              type="file"
              className="member-file-input"
              accept={Object.values(FILE_KINDS).flat().join()}
              {...attributes}
              onChange={(event) => setFile(event.target.files?.[0])}
            />
          )}
        </Field>
      )}
      <TextField
        label="What it is"
        help="Such as Certificate of insurance. Give a renewal the same name, and the old one is no longer flagged."
        required
        maxLength={LONGEST_LINE}
        value={label}
        onChange={setLabel}
      />
      <TextField label="Good until" optional type="date" max="2199-12-31" value={day} onChange={setDay} />
    </Confirm>
  );
}

export function RemoveDialog(props: { what: string; onConfirm: () => unknown; onClose: () => void }): ReactElement {
  const { what, ...dialog } = props;
  return (
    <Confirm title="Remove this from the private file?" action="Remove" danger {...dialog}>
      <p>
        <strong>{what}</strong> goes at once, and History cannot bring it back.
      </p>
    </Confirm>
  );
}
