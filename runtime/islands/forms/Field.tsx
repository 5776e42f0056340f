import { type ReactElement, useId } from 'react';
import type { Refusal } from '../../shared/forms/answers.ts';
import { controlOf, isShown, limitOf, TICKED } from '../../shared/forms/field-types.ts';
import type { Form, FormField, Values } from '../../shared/forms/form.ts';
import { formWords } from '../../words/form.tsx';
import { useWords } from '../language.ts';
import { Control, type Wiring } from './Control.tsx';
import { marked } from './marked.tsx';

export interface ShownRefusal extends Refusal {
  suggestion?: string | undefined;
}

interface FieldProps {
  form: Pick<Form, 'fields' | 'english' | 'browserRequired' | 'placeholders'>;
  field: FormField;
  value: string;
  error: string | undefined;
  /** A value to offer in place of the one typed. */
  suggestion: string | undefined;
}

/** A label this long would wrap in half a row, and push its box out of line with its neighbour's. */
const LONG_LABEL = 30;

function useHint(field: FormField): string {
  const words = useWords(formWords);
  const { help, required } = field;
  const control = controlOf(field);
  const optional = !required && control !== 'tick' && words.optional;
  return [optional, help, control === 'textarea' && words.upTo(limitOf(field)), control === 'file' && words.fileKinds]
    .filter(Boolean)
    .join(' ');
}

/** By its name, since the id that React holds for a hydrated field is not always the one in the page. */
function enter({ form }: HTMLButtonElement, name: string, value: string): void {
  const input = form?.elements.namedItem(name) as HTMLInputElement;
  input.value = value;
  input.dispatchEvent(new Event('input', { bubbles: true }));
  input.focus();
}

export function Field({ form, field, value, error, suggestion }: FieldProps): ReactElement {
  const id = useId();
  const words = useWords(formWords);
  const hint = useHint(field);
  const { name, label, required, choices = [] } = field;
  const control = controlOf(field);
  if (!isShown(field)) return <input type="hidden" name={name} value={value} />;

  const { english } = form;
  const wiring: Wiring = {
    id,
    name,
    required: required && form.browserRequired,
    autoFocus: Boolean(error),
    'aria-required': (required && !form.browserRequired && control !== 'ticks') || undefined,
    'aria-invalid': error ? true : undefined,
    'aria-describedby': [error && `${id}error`, hint && `${id}hint`].filter(Boolean).join(' ') || undefined,
  };
  const notes = (
    <>
      {error && (
        <p className="field-error" id={`${id}error`} role="alert">
          {marked(error, english)}
        </p>
      )}
      {control === 'file' && value && <p className="field-error">{words.chooseAgain(value)}</p>}
      {suggestion && (
        <button
          className="button button-secondary button-small form-suggestion"
          type="button"
          onClick={({ currentTarget }) => enter(currentTarget, name, suggestion)}
        >
          {words.use(suggestion)}
        </button>
      )}
      {hint && (
        <p className="field-hint" id={`${id}hint`}>
          {marked(hint, english)}
        </p>
      )}
    </>
  );

  if (control === 'ticks') {
    return (
      <fieldset className="field form-field-wide">
        <legend className="field-label">{marked(label, english)}</legend>
        {choices.map((choice, index) => (
          <label key={choice.value} className="form-tick">
            <input
              {...(index === 0 ? wiring : { name })}
              type="checkbox"
              value={choice.value}
              defaultChecked={value.split('\n').includes(choice.value)}
            />
            {marked(choice.label, english)}
          </label>
        ))}
        {notes}
      </fieldset>
    );
  }
  const isWide = control === 'tick' || control === 'textarea' || control === 'file' || label.length > LONG_LABEL;
  return (
    <div className={isWide ? 'field form-field-wide' : 'field'}>
      {control === 'tick' ? (
        <label className="form-tick">
          <input {...wiring} type="checkbox" value={TICKED} defaultChecked={value === TICKED} />
          {marked(label, english)}
        </label>
      ) : (
        <>
          <label className="field-label" htmlFor={id}>
            {marked(label, english)}
          </label>
          <Control
            field={field}
            value={value}
            placeholder={form.placeholders ? label : undefined}
            wiring={wiring}
            english={english}
          />
        </>
      )}
      {notes}
    </div>
  );
}

interface FieldsProps extends Pick<FieldProps, 'form'> {
  values: Values | undefined;
  refusal: ShownRefusal | undefined;
}

export function Fields({ form, values, refusal }: FieldsProps): ReactElement[] {
  return form.fields.map((field, index) => {
    const own = field.name === refusal?.field ? refusal : undefined;
    const value = values?.[field.name] ?? '';
    // By position, since a person's fields are renamed when somebody above is removed.
    return (
      <Field key={index} form={form} field={field} value={value} error={own?.message} suggestion={own?.suggestion} />
    );
  });
}
