// The private page that a firm's link opens. It needs no script.
import type { ReactElement } from 'react';
import { Field } from '../../../islands/forms/Field.tsx';
import { FormView } from '../../../islands/forms/FormView.tsx';
import { StaffLink } from '../../../islands/forms/StaffLink.tsx';
import { useLanguage, useWords } from '../../../islands/language.ts';
import type { Refusal } from '../../../shared/forms/answers.ts';
import type { FormField, Values } from '../../../shared/forms/form.ts';
import type { FormManifest } from '../../../shared/forms/manifest.ts';
import { addressIn } from '../../../shared/forms/sent-language.ts';
import { isCurrent, type Listing } from '../../../shared/members/firms.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { LANGUAGE_TAGS, wordsIn } from '../../../shared/text/language.ts';
import { formWords } from '../../../words/form.tsx';
import { memberLinkWords } from '../../../words/member-link.ts';
import { documentForm } from './document.ts';
import type { Holder } from './firms.ts';
import { Invoices, type Statement } from './Invoices.tsx';
import { listingForm, SEEN, valuesOf } from './listing-form.ts';

/** One of the page's forms, as it was when it was refused. */
export interface Retry {
  form: 'changes' | 'document';
  refusal: Refusal;
  values?: Values | undefined;
  seen?: Listing | undefined;
}

export interface OwnPageProps extends Holder {
  manifest: FormManifest;
  /** Relative, with the token and no language. */
  link: string;
  publicPage: string;
  today: string;
  hasFrench: boolean;
  /** The days on which changes were sent that the office still has. */
  waiting: string[];
  statements: Statement[];
  sent: unknown;
  retry?: Retry | undefined;
}

function Membership({ firm, today, link, publicPage, manifest }: OwnPageProps): ReactElement {
  const [words, language, { write }] = [useWords(memberLinkWords), useLanguage(), useWords(formWords)];
  const { paidUntil, firstDay = today } = firm;
  const dues = paidUntil && words[paidUntil < today ? 'ranOut' : 'paidUntil'](formatDate(paidUntil, language));
  return (
    <section className="stack">
      <h2>{words.membership}</h2>
      {isCurrent(firm, today) ? (
        <>
          <p>
            {words.current} {dues}
          </p>
          <p className="cluster">
            <a className="button button-secondary" href={addressIn(language, `${link}&show=certificate`)}>
              {words.toCertificate}
            </a>
            <a href={publicPage}>{words.publicPage}</a>
          </p>
        </>
      ) : (
        <p className="notice notice-warning">
          {firstDay > today ? words.notYet(formatDate(firstDay, language)) : words.lapsed} {dues}{' '}
          {write(<StaffLink address={manifest.staffEmail} />)}
        </p>
      )}
    </section>
  );
}

function Documents({ documents, today, link, manifest, retry }: OwnPageProps): ReactElement {
  const [words, language] = [useWords(memberLinkWords), useLanguage()];
  const own = retry?.form === 'document' ? retry : undefined;
  return (
    <section className="stack">
      <h2>{words.documents}</h2>
      {documents.length === 0 && <p>{words.noDocuments}</p>}
      {documents.map(({ label, fileId, expires }) => (
        <p key={fileId} className={expires < today ? 'notice notice-warning' : 'notice'}>
          <strong>{label === memberLinkWords.en.insurance ? words.insurance : label}</strong>
          <br />
          {words[expires < today ? 'hasRunOut' : 'runsOut'](formatDate(expires, language))}
        </p>
      ))}
      <details open={Boolean(own)}>
        <summary>{words.newDocument}</summary>
        <FormView
          form={documentForm(documents, language)}
          links={{ ...manifest, action: `${link}&send=document` }}
          values={own?.values ?? {}}
          refusal={own?.refusal}
        />
      </details>
    </section>
  );
}

function ListingSection({ firm, link, waiting, retry }: OwnPageProps): ReactElement {
  const [words, language] = [useWords(memberLinkWords), useLanguage()];
  const { seen = firm.listing, values = valuesOf(seen), refusal } = retry?.form === 'changes' ? retry : {};
  const form = listingForm(seen, language);
  const fieldOf = (field: FormField): ReactElement => (
    <Field
      key={field.name}
      form={form}
      field={field}
      value={values[field.name] ?? ''}
      error={field.name === refusal?.field ? refusal.message : undefined}
      suggestion={undefined}
    />
  );
  return (
    <section className="stack">
      <h2>{words.listing}</h2>
      <p>{words.listingHelp}</p>
      {waiting.map((day) => (
        <p key={day} className="notice">
          {words.waiting(formatDate(day, language))}
        </p>
      ))}
      <form className="form" method="post" action={addressIn(language, link)}>
        {form.offices.map((fields, index) => {
          const office = seen.offices[index];
          const isOpen = office ? seen.offices.length === 1 : fields.some(({ name }) => values[name]);
          return (
            <details key={fields[0]?.name} open={isOpen || fields.some(({ name }) => name === refusal?.field)}>
              <summary>{office ? words.office(index + 1, `${office.city}`) : words.addOffice}</summary>
              <div className="form">{fields.map(fieldOf)}</div>
            </details>
          );
        })}
        {form.others.map(fieldOf)}
        <input type="hidden" name={SEEN} value={JSON.stringify(seen)} />
        {refusal && !refusal.field && (
          // biome-ignore lint/a11y/noAutofocus: with no JavaScript, nothing else brings it on screen
          <p className="notice notice-error form-failure" role="alert" tabIndex={-1} autoFocus>
            {refusal.message}
          </p>
        )}
        <div className="form-actions">
          <button className="button" type="submit">
            {form.button}
          </button>
        </div>
      </form>
    </section>
  );
}

export function OwnPage(props: OwnPageProps): ReactElement {
  const words = useWords(memberLinkWords);
  const other = useLanguage() === 'en' ? 'fr' : 'en';
  const thanks = props.sent === 'changes' ? words.changesSent : props.sent === 'document' && words.documentSent;
  return (
    <div className="own-page stack-large">
      {thanks && (
        <p className="notice notice-success" role="status">
          {thanks}
        </p>
      )}
      <p className="muted small">
        {words.private}{' '}
        {props.hasFrench && (
          <a href={addressIn(other, props.link)} lang={LANGUAGE_TAGS[other]}>
            {wordsIn(other, memberLinkWords).languageName}
          </a>
        )}
      </p>
      <Membership {...props} />
      <Invoices {...props} />
      <Documents {...props} />
      <ListingSection {...props} />
    </div>
  );
}
