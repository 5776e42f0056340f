import type { ReactElement } from 'react';
import type { Choice } from '../../../../../runtime/shared/forms/field-types.ts';
import type { InboxForm, PlaceStatus, Selection } from '../../../api/inbox.ts';
import type { Filters } from '../../client/use-filters.ts';
import { Field, Segments } from '../../ui/Field.tsx';
import { PeriodFields } from './PeriodFields.tsx';

interface View {
  value: string;
  label: string;
  status?: PlaceStatus;
  answered?: boolean;
}

const OF_PLACES: View[] = [
  { value: '', label: 'Confirmed', status: 'confirmed' },
  { value: 'waiting', label: 'Waiting', status: 'waiting' },
  { value: 'cancelled', label: 'Cancelled', status: 'cancelled' },
  { value: 'all', label: 'All' },
];

const OF_MESSAGES: View[] = [
  { value: '', label: 'All' },
  { value: 'open', label: 'Not answered', answered: false },
  { value: 'answered', label: 'Answered', answered: true },
];

function viewsOf({ places, isMailingList }: InboxForm): View[] {
  return places ? OF_PLACES : isMailingList ? [] : OF_MESSAGES;
}

function viewOf(form: InboxForm, show: string | undefined): View | undefined {
  return viewsOf(form).find(({ value }) => value === show) ?? viewsOf(form)[0];
}

export function selectionOf(form: InboxForm, { from, to, show, question, answer }: Filters, search: string): Selection {
  const { status, answered } = viewOf(form, show) ?? {};
  const given = question && answer ? { name: question, value: answer } : undefined;
  return { kind: form.kind, list: form.list, from, to, status, answered, answer: given, search: search || undefined };
}

interface FiltersProps {
  form: InboxForm;
  filters: Filters;
  onChange: (changes: Filters) => void;
}

export function Views({ form, filters, onChange }: FiltersProps): ReactElement | undefined {
  const view = viewOf(form, filters.show);
  return (
    view && <Segments label="Show" choices={viewsOf(form)} value={view.value} onChange={(show) => onChange({ show })} />
  );
}

function AnswerFilter({ form, filters: { question, answer }, onChange }: FiltersProps): ReactElement {
  const valueFor = (name = '', choice = ''): string => JSON.stringify({ question: name, answer: choice });
  // A link from the report may name a download that is no longer on the site.
  const gone = (name: string, choices: readonly Choice[]): Choice[] =>
    name === question && answer && !choices.some(({ value }) => value === answer)
      ? [{ value: answer, label: answer }]
      : [];
  return (
    <Field label={form.filters.length > 2 ? 'Answer' : form.filters.map(({ label }) => label).join(' or ')}>
      {(attributes) => (
        <select
          className="input"
          {...attributes}
          value={valueFor(question, answer)}
          onChange={(event) => onChange(JSON.parse(event.target.value))}
        >
          <option value={valueFor()}>Any</option>
          {form.filters.map(({ name, label, choices }) => (
            <optgroup key={name} label={label}>
              {[...choices, ...gone(name, choices)].map((choice) => (
                <option key={choice.value} value={valueFor(name, choice.value)}>
                  {choice.label}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      )}
    </Field>
  );
}

export function FormFilters(props: FiltersProps): ReactElement {
  const { form, filters, onChange } = props;
  return (
    <>
      {form.filters.length > 0 && <AnswerFilter {...props} />}
      <PeriodFields from={filters.from} to={filters.to} onChange={onChange} />
    </>
  );
}
