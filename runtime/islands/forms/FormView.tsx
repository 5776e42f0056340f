import type { ComponentProps, ReactElement } from 'react';
import { FORMS, type FormName, HONEYPOT, type Values } from '../../shared/forms/definitions.ts';
import type { FormLinks, GuidelineLinks } from '../../shared/forms/manifest.ts';
import type { Refusal } from '../../shared/forms/values.ts';
import { Field } from './Field.tsx';

export interface FormContent {
  form: FormName;
  links: FormLinks;
  /** What the fields start with, the hidden ones included. */
  values?: Values;
  consent?: string | undefined;
  guideline?: GuidelineLinks | undefined;
}

interface FormViewProps extends FormContent, Pick<ComponentProps<'form'>, 'onSubmit' | 'ref'> {
  refusal: Refusal | undefined;
  sending?: boolean;
}

/** A form's markup, for its island and for the server's answer to a plain post. */
export function FormView(props: FormViewProps): ReactElement {
  const { form, links, values = {}, consent, guideline, refusal, sending = false, onSubmit, ref } = props;
  const { fields, browserRequired, button } = FORMS[form];
  const invalid = fields.find(({ name, control }) => name === refusal?.field && control !== 'hidden');
  const failure = invalid ? undefined : refusal;
  return (
    <form className={`form form-${form}`} method="post" action={links.action} onSubmit={onSubmit} ref={ref}>
      {fields.map((field) => (
        <Field
          key={field.name}
          field={field}
          value={values[field.name] ?? ''}
          browserRequired={browserRequired}
          error={field === invalid ? refusal?.message : undefined}
        />
      ))}
      <label hidden>
        Leave this empty <input type="text" name={HONEYPOT} autoComplete="off" />
      </label>
      {consent && <p className="form-consent">{consent}</p>}
      {failure && (
        <div className="notice notice-error form-failure" role="alert">
          <p>
            {failure.message} You can try again, or write to the office at{' '}
            <a href={`mailto:${links.officeEmail}`}>{links.officeEmail}</a>.
          </p>
          {guideline && (
            <p>
              Your request was not saved, but you can still <a href={guideline.downloadPage}>download the guideline</a>.
            </p>
          )}
        </div>
      )}
      <div className="form-actions">
        {/* A disabled button would lose the keyboard's focus. */}
        <button className="button" type="submit" aria-disabled={sending || undefined}>
          {sending ? 'Sending…' : failure ? 'Try again' : button}
        </button>
        <a className="muted small" href={links.privacyPage}>
          Privacy: how we use your details
        </a>
      </div>
    </form>
  );
}
