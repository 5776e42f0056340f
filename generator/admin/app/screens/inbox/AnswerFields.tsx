// A form's questions, for staff to answer on somebody's behalf.
import type { ReactElement, ReactNode } from 'react';
import { isShown, TICKED, TYPE_RULES, UNTICKED } from '../../../../../runtime/shared/forms/field-types.ts';
import type { FormField, Values } from '../../../../../runtime/shared/forms/form.ts';
import { Field, TextField, Tick } from '../../ui/Field.tsx';

interface AnswerProps {
  field: FormField;
  value: string;
  autoFocus: boolean;
  onChange: (value: string) => void;
}

function Choices({ field: { label, choices = [] }, value, onChange }: AnswerProps): ReactElement {
  const ticked = value.split('\n');
  const toggle = (toggled: string): void =>
    onChange(
      choices
        .map((choice) => choice.value)
        .filter((choice) => ticked.includes(choice) !== (choice === toggled))
        .join('\n'),
    );
  return (
    <fieldset className="ticks">
      <legend className="field-label">{label}</legend>
      {choices.map((choice) => (
        <Tick
          key={choice.value}
          label={choice.label}
          checked={ticked.includes(choice.value)}
          onChange={() => toggle(choice.value)}
        />
      ))}
    </fieldset>
  );
}

function Answer(props: AnswerProps): ReactElement {
  const { field, value, autoFocus, onChange } = props;
  const { label, type, required, choices = [] } = field;
  const { control: drawnAs, input: typedAs } = TYPE_RULES[type];
  const words = { label, optional: !required };
  if (drawnAs === 'ticks') return <Choices {...props} />;
  if (drawnAs === 'tick') {
    const toggle = (): void => onChange(value === TICKED ? UNTICKED : TICKED);
    return <Tick label={label} checked={value === TICKED} onChange={toggle} />;
  }
  if (!drawnAs) {
    const input = { ...typedAs, required, autoFocus, autoComplete: 'off' };
    return <TextField {...words} {...input} value={value} onChange={onChange} />;
  }
  const control = {
    className: 'input',
    value,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  return (
    <Field {...words}>
      {(attributes) =>
        drawnAs === 'textarea' ? (
          <textarea {...attributes} {...control} />
        ) : (
          <select {...attributes} {...control} required={required}>
            <option value="">{required ? 'Choose…' : 'Not known'}</option>
            {choices.map((choice) => (
              <option key={choice.value} value={choice.value}>
                {choice.label}
              </option>
            ))}
          </select>
        )
      }
    </Field>
  );
}

interface AnswerFieldsProps {
  fields: readonly FormField[];
  values: Values;
  /** The first that must be answered takes the focus. */
  takesFocus: boolean;
  onChange: (values: Values) => void;
}

export function AnswerFields({ fields, values, takesFocus, onChange }: AnswerFieldsProps): ReactNode {
  return fields
    .filter(isShown)
    .map((field) => (
      <Answer
        key={field.name}
        field={field}
        autoFocus={takesFocus && field === fields.find(({ required }) => required)}
        value={Object.hasOwn(values, field.name) ? (values[field.name] ?? '') : ''}
        onChange={(value) => onChange({ ...values, [field.name]: value })}
      />
    ));
}
