import type { ReactElement, ReactNode } from 'react';
import { formatCents } from '../../shared/billing/money.ts';
import type { Form, Values } from '../../shared/forms/form.ts';
import { type Party, type Step, ticketLines } from '../../shared/forms/party.ts';
import { partyWords, totalRows } from '../../words/party.ts';
import { marked } from '../forms/marked.tsx';
import { useLanguage, useWords } from '../language.ts';
import { StepButton } from './People.tsx';

interface TotalProps {
  party: Party;
  attendees: readonly Values[];
  english: Form['english'];
}

export function TotalTable({ party, attendees, english }: TotalProps): ReactElement | undefined {
  const language = useLanguage();
  const rows = totalRows(ticketLines(party, attendees), language);
  if (rows.length === 0) return undefined;
  return (
    <dl className="form-prices party-sums">
      {rows.map(({ label, cents }) => (
        <div key={label}>
          <dt>{marked(label, english)}</dt>
          <dd>{formatCents(cents, language)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Where no script keeps it up to date, a button asks the server for it. */
export function Total(
  props: TotalProps & { isLive?: boolean; step: Step | undefined; children?: ReactNode },
): ReactElement {
  const { party, isLive, step, children } = props;
  const { update } = useWords(partyWords);
  const button = party.tickets.length > 0 && <StepButton step="total">{update}</StepButton>;
  return (
    <div className="party-total" {...(step !== undefined && step !== 'add' && { tabIndex: -1, autoFocus: true })}>
      <div role="status">
        <TotalTable {...props} />
      </div>
      {isLive ? <noscript>{button}</noscript> : button}
      {children}
    </div>
  );
}
