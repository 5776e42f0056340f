import { type ReactElement, useState } from 'react';
import { formatCents } from '../../../../../runtime/shared/billing/money.ts';
import { formatDate } from '../../../../../runtime/shared/text/dates.ts';
import type { Entry } from '../../../api/inbox.ts';
import { useQuery } from '../../client/call.ts';
import { useAdmin } from '../../frame/context.ts';
import { Button } from '../../ui/Button.tsx';
import { Ticks } from '../../ui/Field.tsx';
import { Printer } from '../../ui/icons.ts';
import { Loaded } from '../../ui/Notice.tsx';
import { Empty, Screen } from '../../ui/Screen.tsx';
import { doorRows } from './door-rows.ts';
import { formPath, useFormList } from './paths.ts';
import { Table } from './Table.tsx';
import { figure } from './words.ts';

function Guests({ guests, hasPrices }: { guests: Entry[]; hasPrices: boolean }): ReactElement {
  const [leftOut, setLeftOut] = useState<string[]>([]);
  if (guests.length === 0) return <Empty>Nobody is confirmed yet.</Empty>;
  const rows = doorRows(guests);
  const answers = rows.flatMap((row) => row.answers);
  const personal = guests.flatMap(({ attendees = [] }) => attendees.flatMap((attendee) => attendee.answers));
  const asked = new Map(
    [...personal, ...guests.flatMap((guest) => guest.reworded)].map(({ name, label }) => [name, label]),
  );
  const hasGroups = guests.some(({ isGroup }) => isGroup);
  const hasTickets = guests.some(({ owed }) => owed !== undefined);
  const owedInAll = guests.reduce((sum, { owed = 0 }) => sum + Math.max(owed, 0), 0);
  const questions = [...asked.keys()].filter((question) => answers.some(({ name }) => name === question));
  const showsPaid = hasPrices && !hasTickets;
  const labelOf = (question: string): string => asked.get(question) ?? '';
  const shown = questions.filter((question) => !leftOut.includes(question));
  return (
    <>
      {questions.length > 0 && (
        <Ticks
          className="door-columns"
          legend="Untick any answers that others at the door should not read."
          choices={questions.map((value) => ({ value, label: labelOf(value) }))}
          ticked={shown}
          onChange={(ticked) => setLeftOut(questions.filter((question) => !ticked.includes(question)))}
        />
      )}
      <Table
        label="Door list"
        className="door-list"
        headings={[
          'Here',
          'Name',
          ...(hasTickets ? ['Owed'] : []),
          ...(hasGroups ? ['Booked by'] : []),
          ...shown.map(labelOf),
          ...(showsPaid ? ['Paid'] : []),
        ]}
      >
        {rows.map((row) => (
          <tr key={row.key}>
            <td>
              <span className="door-box" />
            </td>
            <th scope="row">{row.name}</th>
            {hasTickets && <td>{row.isOwing ? <strong>{row.owed}</strong> : row.owed}</td>}
            {hasGroups && <td>{row.bookedBy}</td>}
            {shown.map((question) => (
              <td key={question}>{row.answers.find(({ name }) => name === question)?.text}</td>
            ))}
            {showsPaid && <td>{row.isOwing ? <strong>No</strong> : 'Yes'}</td>}
          </tr>
        ))}
      </Table>
      {hasTickets && <p>Owed in all: {formatCents(owedInAll)}</p>}
    </>
  );
}

export function DoorListScreen(): ReactElement {
  const { kind, list } = useFormList();
  const { today } = useAdmin();
  const form = useQuery('GET /api/inbox/form', { kind, list }).data;
  const guests = useQuery('GET /api/inbox/door-list', { kind, list });
  const people = guests.data?.reduce((sum, { attendees }) => sum + (attendees?.length ?? 1), 0);
  const count = people !== undefined && `${figure(people)} confirmed on ${formatDate(today)}`;
  return (
    <Screen
      title={form ? `Door list: ${form.event?.title ?? form.title}` : 'Door list'}
      lead={[form?.event?.when, form?.event?.place, count].filter(Boolean).join(' · ')}
      back={{ to: formPath(kind, { list }), label: 'Sign-ups' }}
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
