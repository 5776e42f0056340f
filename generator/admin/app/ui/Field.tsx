import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';

export interface FieldWords {
  label: string;
  help?: ReactNode;
  error?: ReactNode;
  optional?: boolean;
}

/** Spread onto the control, to tie it to its label, help and error. */
export interface FieldAttributes {
  id: string;
  'aria-labelledby': string;
  'aria-describedby': string | undefined;
  'aria-invalid': boolean;
}

interface FieldProps extends FieldWords {
  id?: string;
  children: (attributes: FieldAttributes) => ReactNode;
}

/** A label, its help and its error, around any control. */
export function Field({ label, help, error, optional, children, ...props }: FieldProps): ReactElement {
  const generated = useId();
  const id = props.id ?? generated;
  const described = [help && `${id}-help`, error && `${id}-error`].filter(Boolean).join(' ');
  return (
    <div className="field">
      <label className="field-label" id={`${id}-label`} htmlFor={id}>
        {label}
        {optional && <span className="field-optional"> (optional)</span>}
      </label>
      {help && (
        <p className="field-hint" id={`${id}-help`}>
          {help}
        </p>
      )}
      {children({
        id,
        'aria-labelledby': `${id}-label`,
        'aria-describedby': described || undefined,
        'aria-invalid': Boolean(error),
      })}
      {error && (
        <div className="field-error" id={`${id}-error`}>
          {error}
        </div>
      )}
    </div>
  );
}

type TextFieldProps = FieldWords & Omit<ComponentProps<'input'>, 'onChange'> & { onChange: (value: string) => void };

export function TextField({ label, help, error, optional, onChange, ...input }: TextFieldProps): ReactElement {
  return (
    <Field label={label} help={help} error={error} optional={optional}>
      {(attributes) => (
        <input className="input" {...attributes} {...input} onChange={(event) => onChange(event.target.value)} />
      )}
    </Field>
  );
}

type TickProps = Pick<FieldWords, 'help'> & { label: ReactNode } & ComponentProps<'input'>;

/** A checkbox, or with `type="radio"` a radio button. */
export function Tick({ label, help, ...input }: TickProps): ReactElement {
  const id = useId();
  return (
    <label className="tick">
      <input type="checkbox" aria-labelledby={id} aria-describedby={help ? `${id}-help` : undefined} {...input} />
      <span className="field-label" id={id}>
        {label}
      </span>
      {help && (
        <span className="field-hint" id={`${id}-help`}>
          {help}
        </span>
      )}
    </label>
  );
}
