import { type ReactElement, useId } from 'react';
import type { FieldDefinition } from '../../shared/forms/definitions.ts';
import { characters } from '../../shared/forms/values.ts';

interface FieldProps {
  field: FieldDefinition;
  value: string;
  browserRequired: boolean;
  error: string | undefined;
}

/** Uncontrolled, so that text typed before hydration stays. It has no `maxLength`, which cuts pasted text silently. */
export function Field({ field, value, browserRequired, error }: FieldProps): ReactElement {
  const id = useId();
  const { name, label, control, choices = [], autoComplete, limit, rule } = field;
  if (control === 'hidden') return <input type="hidden" name={name} value={value} />;

  const hint = control === 'textarea' ? `Up to ${characters(limit)}.` : !rule && 'Optional.';
  const shared = {
    id,
    name,
    autoComplete,
    defaultValue: value,
    className: error ? 'input input-error' : 'input',
    required: browserRequired,
    autoFocus: Boolean(error),
    'aria-required': rule && !browserRequired ? true : undefined,
    'aria-invalid': error ? true : undefined,
    'aria-describedby': [error && `${id}error`, hint && `${id}hint`].filter(Boolean).join(' ') || undefined,
  };
  return (
    <div className={`field form-field-${control}`}>
      <label className="field-label" htmlFor={id}>
        {label}
      </label>
      {control === 'select' ? (
        <select {...shared}>
          <option value="" disabled>
            {label}
          </option>
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : control === 'textarea' ? (
        <textarea {...shared} placeholder={label} rows={6} />
      ) : (
        // type="email" would add the browser's stricter rule, and check it out of order.
        <input
          {...shared}
          placeholder={label}
          type={control === 'tel' ? 'tel' : 'text'}
          inputMode={control === 'email' ? 'email' : undefined}
        />
      )}
      {error && (
        <p className="field-error" id={`${id}error`} role="alert">
          {error}
        </p>
      )}
      {hint && (
        <p className="field-hint" id={`${id}hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}
