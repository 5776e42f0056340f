import type { ReactElement } from 'react';
import { useParams } from 'wouter';
import { formatDate } from '../../../../runtime/shared/text/dates.ts';
import type { Entry } from '../../api/inbox.ts';
import { useQuery } from '../client/use-query.ts';
import { useAdmin } from '../frame/context.ts';
import { Button } from '../ui/Button.tsx';
import { Printer } from '../ui/icons.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Empty, Screen } from '../ui/Screen.tsx';
import { formPath } from './paths.ts';
import { Table } from './Table.tsx';
import { figure, gistOf, otherAnswers, senderOf } from './words.ts';

/** The list lies on a table where anyone can read it, so it has no way to reach a person and no free remarks. */
const PRIVATE = ['email', 'phone', 'paragraph'];

function Guests({ guests, hasPrices }: { guests: Entry[]; hasPrices: boolean }): ReactElement {
  if (guests.length === 0) return <Empty>Nobody is confirmed yet.</Empty>;
  return (
    <Table
      label="Door list"
      className="door-list"
      headings={['Here', 'Name', 'Details', ...(hasPrices ? ['Paid'] : [])]}
    >
      {guests.map((guest) => (
        <tr key={guest.id}>
          <td>
            <span className="door-box" />
          </td>
          <th scope="row">{senderOf(guest)}</th>
          <td>{gistOf(otherAnswers(guest).filter(({ type }) => !PRIVATE.includes(type)))}</td>
          {hasPrices && <td>{guest.place?.paid ? 'Yes' : <strong>No</strong>}</td>}
        </tr>
      ))}
    </Table>
  );
}

export function DoorListScreen(): ReactElement {
  const { kind = '' } = useParams();
  const { today } = useAdmin();
  const form = useQuery('GET /api/inbox/form', { kind }).data;
  const guests = useQuery('GET /api/inbox/door-list', { kind });
  const count = guests.data && `${figure(guests.data.length)} confirmed on ${formatDate(today)}`;
  return (
    <Screen
      title={form ? `Door list: ${form.event?.title ?? form.title}` : 'Door list'}
      lead={[form?.event?.when, form?.event?.place, count].filter(Boolean).join(' · ')}
      back={{ to: formPath(kind), label: 'Sign-ups' }}
      actions={
        <Button tone="primary" icon={Printer} onPress={() => print()}>
          Print
        </Button>
      }
    >
      <Loaded query={guests}>{(all) => <Guests guests={all} hasPrices={form?.places?.hasPrices ?? false} />}</Loaded>
    </Screen>
  );
}
