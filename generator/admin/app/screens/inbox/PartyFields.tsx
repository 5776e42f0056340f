import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { formatCents } from '../../../../../runtime/shared/billing/money.ts';
import type { Values } from '../../../../../runtime/shared/forms/form.ts';
import { type Party, ticketLines } from '../../../../../runtime/shared/forms/party.ts';
import { totalRows } from '../../../../../runtime/words/party.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Plus, Trash2 } from '../../ui/icons.ts';
import { AnswerFields } from './AnswerFields.tsx';

interface PartyProps {
  party: Party;
  attendees: Values[];
}

/** Each kind of ticket, each tax and the total. */
export function Totals({ party, attendees }: PartyProps): ReactNode {
  const rows = totalRows(ticketLines(party, attendees), 'en');
  if (rows.length === 0) return null;
  return (
    <dl className="booking-sums">
      {rows.map(({ label, cents }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{formatCents(cents)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function PartyFields(props: PartyProps & { onChange: (attendees: Values[]) => void }): ReactElement {
  const { party, attendees, onChange } = props;
  const [added, setAdded] = useState<number>();
  const footer = useRef<HTMLDivElement>(null);

  function remove(index: number): void {
    onChange(attendees.toSpliced(index, 1));
    footer.current?.focus();
  }

  function add(): void {
    setAdded(attendees.length);
    onChange([...attendees, {}]);
  }

  return (
    <>
      {attendees.map((answers, index) => (
        <fieldset key={index} className="booking-person stack">
          <legend>Person {index + 1}</legend>
          {attendees.length > 1 && (
            <IconButton label={`Remove person ${index + 1}`} icon={Trash2} onPress={() => remove(index)} />
          )}
          <AnswerFields
            fields={party.fields}
            values={answers}
            takesFocus={index === added}
            onChange={(changed) => onChange(attendees.with(index, changed))}
          />
        </fieldset>
      ))}
      <div ref={footer} tabIndex={-1}>
        {attendees.length < party.most && (
          <Button icon={Plus} onPress={add}>
            Add a person
          </Button>
        )}
      </div>
    </>
  );
}
