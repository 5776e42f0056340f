import { type ReactElement, useState } from 'react';
import { formatDate, isRealDate } from '../../../../../../runtime/shared/text/dates.ts';
import type { Choice } from '../../../../../../templates/kit/description.ts';
import { useQuery } from '../../../client/call.ts';
import { useAdmin } from '../../../frame/context.ts';
import { Button } from '../../../ui/Button.tsx';
import { Tick } from '../../../ui/Field.tsx';
import type { ControlProps } from '../context.ts';
import { Labelled, OwnProblems } from '../Fields.tsx';
import { asText, idOf } from '../values.ts';

export function FlagControl({ field, path, value, onChange }: ControlProps): ReactElement {
  return (
    <div className="field">
      <Tick
        id={idOf(path)}
        label={field.label}
        help={field.help}
        checked={value === true}
        onChange={(event) => onChange(event.target.checked)}
      />
      <OwnProblems path={path} />
    </div>
  );
}

export function Select({
  field,
  path,
  value,
  onChange,
  choices,
}: ControlProps & { choices: readonly Choice[] }): ReactElement {
  const chosen = asText(value) || (field.default ?? '');
  return (
    <Labelled field={field} path={path}>
      {(attributes) => (
        <select className="input" {...attributes} value={chosen} onChange={(event) => onChange(event.target.value)}>
          {!field.default && <option value="">{field.required ? 'Choose…' : 'None'}</option>}
          {/* What was typed by hand shows as it is, even when it is not on offer. */}
          {chosen && !choices.some((choice) => choice.value === chosen) && <option>{chosen}</option>}
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

function RecordSelect({ collection, ...props }: ControlProps & { collection: string }): ReactElement {
  const records = useQuery('GET /api/records', { collection }).data ?? [];
  const published = records.filter(({ states }) => !states.includes('new'));
  return <Select {...props} choices={published.map(({ slug, title }) => ({ value: slug, label: title }))} />;
}

export function ChoiceControl(props: ControlProps): ReactElement {
  const { choices = [], choicesFrom } = props.field;
  return choicesFrom ? <RecordSelect {...props} collection={choicesFrom} /> : <Select {...props} choices={choices} />;
}

const IN_WORDS = new Intl.DateTimeFormat('en-CA', {
  weekday: 'short',
  month: 'short',
  day: 'numeric',
  timeZone: 'UTC',
});

/** A calendar holds only a whole day, so anything else that a file has is shown as the text that it is. */
export function DateControl({ field, path, value, onChange }: ControlProps): ReactElement {
  const isRough = field.kind === 'roughDate';
  const { today } = useAdmin();
  const text = asText(value);
  const fitsCalendar = !text || isRealDate(text);
  const [wantsText, setWantsText] = useState(!fitsCalendar);
  const isText = wantsText || !fitsCalendar;

  function switchInput(): void {
    if (!fitsCalendar) onChange('');
    setWantsText(!isText);
  }

  return (
    <Labelled field={field} path={path}>
      {(attributes) => (
        <div className="cluster date-input">
          <input
            className="input"
            {...attributes}
            type={isText ? 'text' : 'date'}
            max="9999-12-31"
            placeholder={formatDate(isRough ? today.slice(0, 7) : today)}
            value={text}
            onChange={(event) => onChange(event.target.value)}
          />
          {/* 06/02 is June to one browser and February to another. */}
          {isRealDate(text) && <span className="field-hint">{IN_WORDS.format(new Date(text))}</span>}
          {!text && !isText && (
            <Button tone="quiet" onPress={() => onChange(today)}>
              Today
            </Button>
          )}
          {text && !isText && !field.required && (
            <Button tone="quiet" aria-label={`Clear ${field.label}`} onPress={() => onChange('')}>
              Clear
            </Button>
          )}
          {(isRough || isText) && (
            <Button tone="quiet" onPress={switchInput}>
              {isText ? 'Choose a day' : 'Month or year only'}
            </Button>
          )}
        </div>
      )}
    </Labelled>
  );
}
