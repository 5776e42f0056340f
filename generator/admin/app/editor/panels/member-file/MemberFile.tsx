import { type ReactElement, type ReactNode, useState } from 'react';
import { formatDate } from '../../../../../../runtime/shared/text/dates.ts';
import { fileAddress } from '../../../../api/inbox.ts';
import type { PrivateFile } from '../../../../api/member-file.ts';
import type { RecordKey } from '../../../../api/records.ts';
import { call, useQuery } from '../../../client/call.ts';
import { useEditor } from '../../../fields/form/context.ts';
import { useAdmin } from '../../../frame/context.ts';
import { ActionMenu, Button } from '../../../ui/Button.tsx';
import { ChevronRight, Pencil, Plus, Trash2 } from '../../../ui/icons.ts';
import { Loaded } from '../../../ui/Notice.tsx';
import { Badge, Row, Rows } from '../../../ui/Rows.tsx';
import { Section } from '../../../ui/Screen.tsx';
import { ContactDialog, DocumentDialog, NotesDialog, RemoveDialog } from './dialogs.tsx';
import { Invoices } from './Invoices.tsx';
import './member-file.css';

const DUE = {
  soon: <Badge tone="attention">Runs out soon</Badge>,
  over: <Badge tone="bad">Has run out</Badge>,
};

function Contents({ file, reload }: { file: PrivateFile; reload: () => unknown }): ReactElement {
  const { member, billingContacts, notes, documents } = file;
  // Held as it was opened, so that it saves against what its owner saw and not against a later reload.
  const [dialog, setDialog] = useState<ReactElement>();
  function onClose(): void {
    setDialog(undefined);
    reload();
  }
  const props = { member, onClose };
  const menu = (what: string, change: ReactElement, remove: () => unknown): ReactElement => (
    <ActionMenu
      label={`Actions for ${what}`}
      actions={[
        { label: 'Change', icon: Pencil, onAction: () => setDialog(change) },
        {
          label: 'Remove',
          icon: Trash2,
          danger: true,
          onAction: () => setDialog(<RemoveDialog what={what} onConfirm={remove} onClose={onClose} />),
        },
      ]}
    />
  );
  return (
    <>
      <p className="field-hint">Only owners see this. It is saved at once, and never published.</p>
      <Section
        title="Documents"
        actions={
          <Button icon={Plus} onPress={() => setDialog(<DocumentDialog {...props} />)}>
            Add a document
          </Button>
        }
      >
        <Rows>
          {documents.map((was) => (
            <Row
              key={was.fileId}
              title={
                <a href={fileAddress({ id: was.fileId })} download>
                  {was.label}
                </a>
              }
              detail={was.expires ? `Good until ${formatDate(was.expires)}` : 'No last day is set'}
            >
              {was.due && DUE[was.due]}
              {menu(was.label, <DocumentDialog {...props} was={was} />, () =>
                call('DELETE /api/member-file/document', { member, fileId: was.fileId }),
              )}
            </Row>
          ))}
        </Rows>
      </Section>
      <Section
        title="Billing contacts"
        actions={
          <Button icon={Plus} onPress={() => setDialog(<ContactDialog {...props} />)}>
            Add a contact
          </Button>
        }
      >
        <Rows>
          {billingContacts.map((was) => (
            <Row key={was.email} title={was.name || was.email} detail={was.name && was.email}>
              {menu(was.email, <ContactDialog {...props} was={was} />, () =>
                call('PUT /api/member-file/contact', { member, was }),
              )}
            </Row>
          ))}
        </Rows>
      </Section>
      <Invoices member={member} />
      <Section
        title="Notes"
        actions={
          <Button icon={Pencil} onPress={() => setDialog(<NotesDialog {...props} was={notes} />)}>
            Edit the notes
          </Button>
        }
      >
        {notes && <p className="member-notes">{notes}</p>}
      </Section>
      {dialog}
    </>
  );
}

function Folded({ recordKey }: { recordKey: RecordKey }): ReactElement {
  const query = useQuery('GET /api/member-file', { key: recordKey });
  const due = (['over', 'soon'] as const).find((each) => query.data?.documents.some(({ due }) => due === each));
  return (
    <details className="fold member-file">
      <summary>
        <ChevronRight />
        Private file{due && DUE[due]}
      </summary>
      <div className="stack">
        <Loaded query={query}>{(file) => <Contents file={file} reload={() => query.mutate()} />}</Loaded>
      </div>
    </details>
  );
}

export function MemberFile(): ReactNode {
  const { record, collection } = useEditor();
  const { person, roster } = useAdmin();
  const applies = person.role === 'owner' && roster?.collection === collection.path && record.published;
  return applies && <Folded recordKey={record.summary.key} />;
}
