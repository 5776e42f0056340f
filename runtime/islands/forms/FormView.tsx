import type { ComponentProps, ReactElement } from 'react';
import type { Refusal } from '../../shared/forms/answers.ts';
import { fileFields, isShown } from '../../shared/forms/field-types.ts';
import { EDITION, type Form, HONEYPOT, type Values } from '../../shared/forms/form.ts';
import type { FormLinks } from '../../shared/forms/manifest.ts';
import { addressIn, LANGUAGE, postedLanguage } from '../../shared/forms/sent-language.ts';
import { downloadPage } from '../../shared/forms/values.ts';
import { formWords } from '../../words/form.tsx';
import { unconfirmedWords } from '../../words/form-unconfirmed.ts';
import { useLanguage, useWords } from '../language.ts';
import { Fields, type ShownRefusal } from './Field.tsx';
import { marked } from './marked.tsx';
import { StaffLink } from './StaffLink.tsx';

export interface FormContent {
  form: Form;
  links: FormLinks;
  /** What the fields start with, the hidden ones included. */
  values?: Values;
}

interface FormViewProps extends FormContent, Pick<ComponentProps<'form'>, 'onSubmit' | 'ref' | 'children'> {
  refusal?: ShownRefusal | undefined;
  sending?: boolean | undefined;
  /** How much of the files has gone, from 0 to 1. */
  progress?: number | undefined;
}

function canRetry({ reason }: Refusal): boolean {
  return reason === undefined || reason === 'unconfirmed';
}

interface FailureProps extends FormContent {
  refusal: Refusal;
  /** On the site's page, which may be out of date, and not on the server's. */
  onPage: boolean;
}

function Failure({ form, links, values = {}, refusal, onPage }: FailureProps): ReactElement {
  const [words, { retryOrWrite }] = [useWords(formWords), useWords(unconfirmedWords)];
  const download = downloadPage(form, values);
  const offer = refusal.reason === 'unconfirmed' ? words.downloadAnyway : words.downloadUnsaved;
  return (
    // biome-ignore lint/a11y/noAutofocus: with no JavaScript, nothing else brings it on screen
    <div className="notice notice-error form-failure" role="alert" tabIndex={-1} autoFocus>
      <p>
        {refusal.message} {refusal.reason === 'changed' && onPage && `${words.reloadFirst} `}
        {(canRetry(refusal) ? retryOrWrite : words.write)(<StaffLink key="staff" address={links.staffEmail} />)}
      </p>
      {download && form.downloads && <p>{offer(download, form.downloads.what)}</p>}
    </div>
  );
}

/** A form's markup, for its island and for the server's answer to a plain post. `children` replace its fields. */
export function FormView(props: FormViewProps): ReactElement {
  const { form, links, values = {}, refusal, sending = false, progress, onSubmit, ref, children } = props;
  const words = useWords(formWords);
  const language = useLanguage();
  const invalid = form.fields.find((field) => field.name === refusal?.field && isShown(field));
  const failure = invalid ? undefined : refusal;
  return (
    <form
      className="form"
      data-form={form.name}
      data-staff-email={links.staffEmail}
      method="post"
      encType={fileFields(form).length > 0 ? 'multipart/form-data' : undefined}
      action={addressIn(language, links.action)}
      onSubmit={onSubmit}
      ref={ref}
    >
      {children ?? <Fields form={form} values={values} refusal={refusal} />}
      {form.edition && <input type="hidden" name={EDITION} value={form.edition} />}
      {postedLanguage(language, form) && <input type="hidden" name={LANGUAGE} value={language} />}
      <label hidden>
        {`${words.honeypot} `}
        <input type="text" name={HONEYPOT} autoComplete="off" />
      </label>
      {form.consent && <p className="form-consent">{marked(form.consent, form.english)}</p>}
      {failure && <Failure form={form} links={links} values={values} refusal={failure} onPage={Boolean(onSubmit)} />}
      {progress !== undefined && (
        <label className="form-progress">
          {words.uploaded(Math.floor(progress * 100))}
          <progress value={progress} />
        </label>
      )}
      <div className="form-actions">
        {/* A disabled button would lose the keyboard's focus. */}
        <button className="button" type="submit" aria-disabled={sending || undefined}>
          {sending ? words.sending : failure && canRetry(failure) ? words.tryAgain : marked(form.button, form.english)}
        </button>
        <a className="muted small" href={links.privacyPage}>
          {words.privacy}
        </a>
      </div>
    </form>
  );
}
