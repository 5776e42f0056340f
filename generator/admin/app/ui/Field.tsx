import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import { Radio, RadioGroup } from 'react-aria-components';
import { fold } from '../../../../runtime/shared/text/fold.ts';
import { Search } from './icons.ts';
import './Segments.css';

interface FieldWords {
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

type PropsOf<Tag extends 'input' | 'textarea' | 'select'> = FieldWords &
  Omit<ComponentProps<Tag>, 'onChange'> & { onChange: (value: string) => void };

export function TextField({ label, help, error, optional, onChange, ...input }: PropsOf<'input'>): ReactElement {
  return (
    <Field label={label} help={help} error={error} optional={optional}>
      {(attributes) => (
        <input className="input" {...attributes} {...input} onChange={(event) => onChange(event.target.value)} />
      )}
    </Field>
  );
}

export function TextBox({ label, help, error, optional, onChange, ...box }: PropsOf<'textarea'>): ReactElement {
  return (
    <Field label={label} help={help} error={error} optional={optional}>
      {(attributes) => (
        <textarea className="input" {...attributes} {...box} onChange={(event) => onChange(event.target.value)} />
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

interface TicksProps<Value extends string> extends Omit<ComponentProps<'fieldset'>, 'onChange'> {
  legend?: string;
  choices: readonly { value: Value; label: string; help?: ReactNode }[];
  ticked: readonly (Value | undefined)[];
  /** Radio buttons, of which one must be chosen. */
  isOneOf?: boolean;
  /** In the choices' order. */
  onChange: (ticked: Value[]) => void;
}

export function Ticks<Value extends string>(props: TicksProps<Value>): ReactElement {
  const { legend, choices, ticked, isOneOf, onChange, ...fieldset } = props;
  const radio = { type: 'radio', name: useId(), required: true };
  const values = choices.map(({ value }) => value);
  const toggle = (value: Value): void =>
    onChange(isOneOf ? [value] : values.filter((each) => ticked.includes(each) !== (each === value)));
  return (
    <fieldset className="ticks" {...fieldset}>
      {legend && <legend className="field-label">{legend}</legend>}
      {choices.map(({ value, label, help }) => (
        <Tick
          key={value}
          {...(isOneOf && radio)}
          label={label}
          help={help}
          checked={ticked.includes(value)}
          onChange={() => toggle(value)}
        />
      ))}
    </fieldset>
  );
}

interface SearchBoxProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchBox({ label, value, onChange }: SearchBoxProps): ReactElement {
  return (
    <label className="search-box">
      <Search />
      <input
        className="input"
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}

/** Every typed word is somewhere in the text, whatever its accents and capitals. */
export function matches(text: string, typed: string): boolean {
  const folded = fold(text);
  return fold(typed)
    .split(/\s+/)
    .every((word) => folded.includes(word));
}

interface ChoiceProps<Chosen extends string> {
  label: string;
  choices: readonly { value: Chosen; label: ReactNode }[];
  value: Chosen;
  onChange: (value: Chosen) => void;
}

export function SelectField(props: PropsOf<'select'> & Pick<ChoiceProps<string>, 'choices'>): ReactElement {
  const { label, help, error, optional, choices, onChange, ...select } = props;
  return (
    <Field label={label} help={help} error={error} optional={optional}>
      {(attributes) => (
        <select className="input" {...attributes} {...select} onChange={(event) => onChange(event.target.value)}>
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A row of choices that changes what is on show, such as a filter. */
export function Segments<Chosen extends string>({
  label,
  choices,
  value,
  onChange,
}: ChoiceProps<Chosen>): ReactElement {
  return (
    <RadioGroup
      className="segments"
      aria-label={label}
      orientation="horizontal"
      value={value}
      onChange={(chosen) => onChange(chosen as Chosen)}
    >
      {choices.map((choice) => (
        <Radio key={choice.value} value={choice.value}>
          {choice.label}
        </Radio>
      ))}
    </RadioGroup>
  );
}
