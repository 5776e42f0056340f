// Whole pages for visitors with no JavaScript, made by filling the shell that the build wrote.

import type { Response } from 'express';
import type { ReactElement, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { BookingFields, BookingOutcome, flatForm } from '../../islands/booking/BookingForm.tsx';
import { FormView } from '../../islands/forms/FormView.tsx';
import { marked } from '../../islands/forms/marked.tsx';
import { Outcome, type Sent } from '../../islands/forms/Outcome.tsx';
import { StaffLink } from '../../islands/forms/StaffLink.tsx';
import { LanguageContext, useWords } from '../../islands/language.ts';
import { EDITION, type Form, HONEYPOT } from '../../shared/forms/form.ts';
import { type FormManifest, formLinks, SHELL_PATH, SHELL_SLOT, SHELL_TITLE } from '../../shared/forms/manifest.ts';
import { PEOPLE, type Step } from '../../shared/forms/party.ts';
import { type Carried, carryOver } from '../../shared/forms/reworded.ts';
import { asksLanguage, LANGUAGE } from '../../shared/forms/sent-language.ts';
import { readValues } from '../../shared/forms/values.ts';
import { pathIn, wordsIn } from '../../shared/text/language.ts';
import { formWords } from '../../words/form.tsx';
import { rewordedWords } from '../../words/form-reworded.ts';
import { formServerWords } from '../../words/form-server.ts';
import { afterStep, peopleIn } from './attendees.ts';
import type { FormParts } from './parts.ts';
import { type Refused, worded } from './refusal.ts';
import type { Posted } from './request.ts';

export interface FormPage {
  status: number;
  title: string;
  english?: Form['english'];
  body: ReactNode;
}

/** A page's address as seen from the form server, which may not be where the site is. */
export function onSite({ apiBase, origin }: FormManifest, path: string): string {
  return apiBase ? origin + path : path;
}

export function sendPage(
  parts: FormParts,
  manifest: FormManifest,
  response: Response,
  { status, title, english, body }: FormPage,
): void {
  const inLanguage = <LanguageContext value={manifest.language}>{body}</LanguageContext>;
  const heading = renderToStaticMarkup(title);
  // The visitor's text goes in last, through a function, so that nothing in it is taken for a mark or a `$` pattern.
  const html = parts
    .readSiteFile(pathIn(manifest.language, SHELL_PATH))
    .replace(/(?<=<title>)[^<]*/, () => `${heading} | ${renderToStaticMarkup(manifest.siteName)}`)
    .replaceAll(SHELL_TITLE, () => renderToStaticMarkup(marked(title, english)))
    .replace(SHELL_SLOT, () => renderToStaticMarkup(inLanguage, { identifierPrefix: 'slot' }))
    .replace(/(?<=<a [^>]*?href=")\/(?!\/)/g, () => onSite(manifest, '/'));
  response.status(status).type('html').send(html);
}

function HomeLink({ manifest }: { manifest: FormManifest }): ReactElement {
  return (
    <p>
      <a href={manifest.homePage}>{useWords(formServerWords).home}</a>
    </p>
  );
}

interface NoticeProps {
  manifest: FormManifest;
  heading: string;
  tone: 'success' | 'error';
  children?: ReactNode;
}

export function Notice({ manifest, heading, tone, children }: NoticeProps): ReactElement {
  const { write } = useWords(formWords);
  return (
    <div className={`notice notice-${tone} form-thanks`} role={tone === 'error' ? 'alert' : 'status'}>
      <h2>{heading}</h2>
      {children && <p>{children}</p>}
      {tone === 'error' && <p>{write(<StaffLink address={manifest.staffEmail} />)}</p>}
      <HomeLink manifest={manifest} />
    </div>
  );
}

export function thanksPage(manifest: FormManifest, form: Form, sent: Sent): FormPage {
  const links = formLinks(manifest, form);
  const Shown = form.party ? BookingOutcome : Outcome;
  const body = (
    <div className="notice notice-success form-thanks" role="status" data-sent={form.name}>
      <Shown form={form} links={links} sent={sent} />
      <HomeLink manifest={manifest} />
    </div>
  );
  return { status: 200, title: form.title, english: form.english, body };
}

export function notSentPage(manifest: FormManifest, form: Form | undefined, refused: Refused): FormPage {
  const words = wordsIn(manifest.language, formServerWords);
  const body = (
    <Notice manifest={manifest} tone="error" heading={words.notSent}>
      {worded(refused.refusal, manifest.language).message}
    </Notice>
  );
  return { status: refused.status, title: form?.title ?? words.form, english: form?.english, body };
}

function keptFrom(form: Form, posted: Posted['fields'], refused: Refused | undefined): Carried {
  if (refused?.refusal.reason !== 'changed') return { values: readValues(form, posted), unplaced: [] };
  const marks = [EDITION, HONEYPOT, PEOPLE, 'id', !asksLanguage(form) && LANGUAGE];
  const typed = Object.entries(posted).filter(([name]) => !marks.includes(name));
  return carryOver(Object.fromEntries(typed.map(([name, value]) => [name, String(value)])), form.fields);
}

/** The form again with what was typed, after a refusal or a booking's step. */
export function formPage(
  manifest: FormManifest,
  form: Form,
  posted: Posted['fields'],
  { refused, step }: { refused?: Refused; step?: Step },
): FormPage {
  const { language } = manifest;
  const words = wordsIn(language, rewordedWords);
  const { party } = form;
  const typed = party && !party.isSender ? afterStep(posted, party.most, step) : posted;
  const rows = party ? [...Array(Math.min(peopleIn(typed), party.most)).keys()] : [];
  const flat = flatForm(form, rows.length, language);
  const { values, unplaced } = keptFrom(flat, typed, refused);
  const refusal = refused && worded(refused.refusal, language);
  const body = (
    <>
      {unplaced.length > 0 && (
        <div className="notice notice-warning form-reworded">
          <p>
            {words.reworded} {words.unplaced}
          </p>
          <p className="form-unplaced">{unplaced.join('\n\n')}</p>
        </div>
      )}
      <FormView form={flat} links={formLinks(manifest, form)} values={values} refusal={refusal}>
        {party && <BookingFields form={{ ...form, party }} typed={values} {...{ rows, values, refusal, step }} />}
      </FormView>
    </>
  );
  return { status: refused?.status ?? 200, title: form.title, english: form.english, body };
}

/** The reason alone, when the request could not be read. */
export function refusalPage(
  manifest: FormManifest,
  form: Form,
  posted: Posted['fields'] | undefined,
  refused: Refused,
): FormPage {
  return posted ? formPage(manifest, form, posted, { refused }) : notSentPage(manifest, form, refused);
}
