import type { ComponentProps, ReactElement } from 'react';
import { TYPE_RULES } from '../../shared/forms/field-types.ts';
import type { FieldType, FormField } from '../../shared/forms/form.ts';

/** What ties a control to its label, hint and error. */
export type Wiring = Pick<
  ComponentProps<'input'>,
  'id' | 'name' | 'required' | 'autoFocus' | 'aria-required' | 'aria-invalid' | 'aria-describedby'
>;

interface ControlProps {
  field: FormField;
  value: string;
  placeholder: string | undefined;
  wiring: Wiring;
}

// type="email" would add the browser's stricter rule, out of order, and type="number" hides what it cannot read.
const INPUTS: Partial<Record<FieldType, Pick<ComponentProps<'input'>, 'type' | 'inputMode'>>> = {
  email: { inputMode: 'email' },
  number: { inputMode: 'decimal' },
  phone: { type: 'tel' },
  date: { type: 'date' },
};

/** Uncontrolled, so that text typed before hydration stays. It has no `maxLength`, which cuts pasted text silently. */
export function Control({ field, value, placeholder, wiring }: ControlProps): ReactElement {
  const { type, choices = [], autoComplete = TYPE_RULES[type].autoComplete } = field;
  const className = wiring['aria-invalid'] ? 'input input-error' : 'input';
  const shared = { ...wiring, autoComplete, className, defaultValue: value };
  if (type === 'paragraph') return <textarea {...shared} placeholder={placeholder} rows={6} />;
  if (type !== 'choice') return <input type="text" {...shared} {...INPUTS[type]} placeholder={placeholder} />;
  return (
    <select {...shared}>
      <option value="" disabled={Boolean(placeholder)}>
        {placeholder ?? 'Choose…'}
      </option>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {choice}
        </option>
      ))}
    </select>
  );
}
