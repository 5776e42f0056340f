// A form's questions, for staff to answer on somebody's behalf.
import type { ReactElement, ReactNode } from 'react';
import { isShown, TICKED, TYPE_RULES, UNTICKED } from '../../../../../runtime/shared/forms/field-types.ts';
import type { FormField, Values } from '../../../../../runtime/shared/forms/form.ts';
import { SelectField, TextBox, TextField, Tick, Ticks } from '../../ui/Field.tsx';

interface AnswerProps {
  field: FormField;
  value: string;
  autoFocus: boolean;
  onChange: (value: string) => void;
}

function Answer({ field, value, autoFocus, onChange }: AnswerProps): ReactElement {
  const { label, type, required, choices = [] } = field;
  const { control: drawnAs, input: typedAs } = TYPE_RULES[type];
  const words = { label, optional: !required };
  if (drawnAs === 'ticks')
    return (
      <Ticks legend={label} choices={choices} ticked={value.split('\n')} onChange={(all) => onChange(all.join('\n'))} />
    );
  if (drawnAs === 'tick') {
    const toggle = (): void => onChange(value === TICKED ? UNTICKED : TICKED);
    return <Tick label={label} checked={value === TICKED} onChange={toggle} />;
  }
  if (!drawnAs) {
    const input = { ...typedAs, required, autoFocus, autoComplete: 'off' };
    return <TextField {...words} {...input} value={value} onChange={onChange} />;
  }
  if (drawnAs === 'textarea') return <TextBox {...words} value={value} onChange={onChange} />;
  const offered = [{ value: '', label: required ? 'Choose…' : 'Not known' }, ...choices];
  return <SelectField {...words} required={required} choices={offered} value={value} onChange={onChange} />;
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
