import type { ReactElement } from 'react';
import { formatCents } from '../../shared/billing/money.ts';
import type { Form, Values } from '../../shared/forms/form.ts';
import { answerName, type Party, PEOPLE, STEP, type Step } from '../../shared/forms/party.ts';
import type { Language } from '../../shared/text/language.ts';
import { partyWords } from '../../words/party.ts';
import { Fields, type ShownRefusal } from '../forms/Field.tsx';
import { useLanguage, useWords } from '../language.ts';

export interface PeopleProps {
  party: Party;
  english: Form['english'];
  /** A key for each person. */
  rows: number[];
  /** How many there may be just now. */
  most: number;
  /** What the fields start with. */
  values?: Values | undefined;
  refusal: ShownRefusal | undefined;
  /** In the island. Without it, each button posts the form and the server sends it back. */
  onStep?: ((step: Step) => void) | undefined;
  /** The button that this page answers. */
  step?: Step | undefined;
}

type Shown = Pick<Form, 'fields' | 'english'>;

/** Each ticket is offered with its price. */
export function withPrices({ fields, english }: Shown, { tickets }: Party, language: Language): Shown {
  const choices = tickets.map(({ value, label, cents }) => ({
    value,
    label: `${label} – ${formatCents(cents, language)}`,
  }));
  const untranslated = choices.filter((_, index) => english?.includes(tickets[index]?.label ?? ''));
  return {
    fields: fields.map((field) => (field.type === 'ticket' ? { ...field, choices } : field)),
    english: english && [...english, ...untranslated.map(({ label }) => label)],
  };
}

interface StepButtonProps extends Pick<PeopleProps, 'onStep'> {
  step: Step;
  className?: string;
  children: string;
}

export function StepButton({ step, onStep, className = '', children }: StepButtonProps): ReactElement {
  return (
    <button
      className={`button button-secondary button-small ${className}`}
      type="submit"
      name={STEP}
      value={step}
      data-replay={onStep && ''}
      onClick={(event) => {
        event.preventDefault();
        onStep?.(step);
      }}
    >
      {children}
    </button>
  );
}

export function People({ party, english, rows, most, values, refusal, onStep, step }: PeopleProps): ReactElement {
  const words = useWords(partyWords);
  const shown = withPrices({ fields: party.fields, english }, party, useLanguage());
  // A browser would offer the visitor's own name for everybody.
  const fieldsOf = (index: number): Shown['fields'] =>
    shown.fields.map((field) => ({ ...field, name: answerName(index, field.name), autoComplete: 'off' }));
  return (
    <div className="party">
      <input type="hidden" name={PEOPLE} value={rows.length} />
      {rows.map((key, index) => (
        <fieldset
          key={key}
          className="party-person"
          {...(step === 'add' && index === rows.length - 1 && { tabIndex: -1, autoFocus: true })}
        >
          <legend>{words.person(index + 1)}</legend>
          <div className="form">
            <Fields form={{ ...shown, fields: fieldsOf(index) }} values={values} refusal={refusal} />
          </div>
          {rows.length > 1 && (
            <StepButton step={index} onStep={onStep}>
              {words.remove(index + 1)}
            </StepButton>
          )}
        </fieldset>
      ))}
      {party.most > 1 && (
        <p className="party-more">
          {rows.length < most && (
            <StepButton step="add" onStep={onStep} className="party-add">
              {words.add}
            </StepButton>
          )}
          <span className="muted small">{words.count(rows.length, party.most)}</span>
        </p>
      )}
    </div>
  );
}
