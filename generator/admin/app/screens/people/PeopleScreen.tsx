import { type ReactElement, useState } from 'react';
import type { Invitation, Person } from '../../../api/people.ts';
import { call, refresh, useQuery } from '../../client/call.ts';
import { useAdmin } from '../../frame/context.ts';
import { ActionMenu, Button } from '../../ui/Button.tsx';
import { Confirm, Dialog } from '../../ui/Dialog.tsx';
import { TextField, Ticks } from '../../ui/Field.tsx';
import { KeyRound, Pencil, Plus, Trash2 } from '../../ui/icons.ts';
import { Failure, Loaded } from '../../ui/Notice.tsx';
import { Badge, Row, Rows } from '../../ui/Rows.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useAction } from '../../ui/use-action.ts';

const ROLES = [
  { value: 'editor', label: 'Editor', help: 'Edits, publishes and restores what is on the site.' },
  {
    value: 'owner',
    label: 'Owner',
    help: 'Also changes the settings and the forms, reads submissions and invites people.',
  },
] as const;

interface PersonDialogProps {
  /** Missing for an invitation. */
  person: Person | undefined;
  onSave: (typed: Omit<Person, 'id'>) => Promise<void>;
  onClose: () => void;
}

function PersonDialog({ person, onSave, onClose }: PersonDialogProps): ReactElement {
  const [name, setName] = useState(person?.name ?? '');
  const [email, setEmail] = useState(person?.email ?? '');
  const [role, setRole] = useState(person?.role ?? 'editor');
  return (
    <Confirm
      title={person ? person.name : 'Invite someone'}
      action={person ? 'Save' : 'Invite'}
      onConfirm={() => onSave({ name, email, role })}
      onClose={onClose}
    >
      <TextField label="Name" autoComplete="off" autoFocus required value={name} onChange={setName} />
      {!person && (
        <TextField label="E-mail address" type="email" autoComplete="off" required value={email} onChange={setEmail} />
      )}
      <Ticks isOneOf legend="Role" choices={ROLES} ticked={[role]} onChange={([chosen = role]) => setRole(chosen)} />
    </Confirm>
  );
}

function CodeDialog({ invitation, onClose }: { invitation: Invitation; onClose: () => void }): ReactElement {
  const { person, code } = invitation;
  return (
    <Dialog title={`Give ${person.name} this code`} onClose={onClose}>
      <p className="code">{code}</p>
      <p>
        No e-mail was sent, so pass it on yourself. They open <strong>{location.origin}</strong> and sign in with{' '}
        <strong>{person.email}</strong> and the code, which works once.
      </p>
      <footer className="dialog-buttons">
        <Button tone="primary" onPress={onClose}>
          Done
        </Button>
      </footer>
    </Dialog>
  );
}

export function PeopleScreen(): ReactElement {
  const me = useAdmin().person;
  const people = useQuery('GET /api/people', {});
  const [editing, setEditing] = useState<Person | 'new'>();
  const [removing, setRemoving] = useState<Person>();
  const [unmailed, setUnmailed] = useState<Invitation>();

  async function invite({ email, name, role }: Omit<Person, 'id'>): Promise<void> {
    const invitation = await call('POST /api/people', { email, name, role });
    await refresh();
    if (invitation.mailed) toast(`An invitation was sent to ${invitation.person.email}.`);
    else setUnmailed(invitation);
  }

  async function change(person: Person): Promise<void> {
    await call('PUT /api/people', { id: person.id, name: person.name, role: person.role });
    await refresh();
  }

  async function remove({ id, name }: Person): Promise<void> {
    await call('DELETE /api/people', { id });
    await refresh();
    toast(`${name} was removed.`);
  }

  const newCode = useAction(async ({ id }: Person) => {
    setUnmailed(await call('POST /api/people/code', { id }).finally(refresh));
  });
  const inviteButton = (
    <Button tone="primary" icon={Plus} onPress={() => setEditing('new')}>
      Invite someone
    </Button>
  );

  return (
    <Screen title="People" lead="Everyone who can sign in to this admin." actions={inviteButton}>
      <Failure error={newCode.error} />
      <Loaded query={people}>
        {(all) => (
          <Rows>
            {all.map((person) => (
              <Row
                key={person.id}
                title={person.id === me.id ? `${person.name} (you)` : person.name}
                detail={person.email}
              >
                {person.role === 'owner' ? <Badge tone="good">Owner</Badge> : <Badge>Editor</Badge>}
                <ActionMenu
                  label={`More for ${person.name}`}
                  actions={[
                    { label: 'Change name or role', icon: Pencil, onAction: () => setEditing(person) },
                    { label: 'New sign-in code', icon: KeyRound, onAction: () => newCode.run(person) },
                    { label: 'Remove', icon: Trash2, danger: true, onAction: () => setRemoving(person) },
                  ]}
                />
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
      {editing && (
        <PersonDialog
          person={editing === 'new' ? undefined : editing}
          onSave={(typed) => (editing === 'new' ? invite(typed) : change({ ...editing, ...typed }))}
          onClose={() => setEditing(undefined)}
        />
      )}
      {removing && (
        <Confirm
          title={`Remove ${removing.name}?`}
          action="Remove"
          danger
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
        >
          <p>They are signed out at once. What they published stays on the site and in the history.</p>
        </Confirm>
      )}
      {unmailed && !editing && <CodeDialog invitation={unmailed} onClose={() => setUnmailed(undefined)} />}
    </Screen>
  );
}
