// Whole pages for visitors with no JavaScript, made by filling the shell that the build wrote.
import type { Response } from 'express';
import type { ReactElement, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { FormView } from '../../islands/forms/FormView.tsx';
import { hasUnsavedText, Outcome, type Sent } from '../../islands/forms/Outcome.tsx';
import { StaffLink } from '../../islands/forms/StaffLink.tsx';
import type { Form, Values } from '../../shared/forms/form.ts';
import { type FormManifest, formLinks, SHELL_PATH, SHELL_SLOT, SHELL_TITLE } from '../../shared/forms/manifest.ts';
import { type FormParts, readManifest } from './parts.ts';
import type { Refused } from './request.ts';

export interface FormPage {
  status: number;
  title: string;
  body: ReactNode;
}

/** A page's address as seen from the form server, which may not be where the site is. */
export function onSite({ apiBase, origin }: FormManifest, path: string): string {
  return apiBase ? origin + path : path;
}

export function sendPage(parts: FormParts, response: Response, { status, title, body }: FormPage): void {
  const manifest = readManifest(parts);
  const heading = renderToStaticMarkup(title);
  // The visitor's text goes in last, through a function, so that nothing in it is taken for a mark or a `$` pattern.
  const html = parts
    .readSiteFile(SHELL_PATH)
    .replace(/(?<=<title>)[^<]*/, () => `${heading} | ${renderToStaticMarkup(manifest.siteName)}`)
    .replaceAll(SHELL_TITLE, () => heading)
    .replace(SHELL_SLOT, () => renderToStaticMarkup(body, { identifierPrefix: 'slot' }))
    .replace(/(?<=<a [^>]*?href=")\/(?!\/)/g, () => onSite(manifest, '/'));
  response.status(status).type('html').send(html);
}

function HomeLink({ manifest }: { manifest: FormManifest }): ReactElement {
  return (
    <p>
      <a href={manifest.base}>Go to the home page</a>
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
  return (
    <div className={`notice notice-${tone} form-thanks`} role={tone === 'error' ? 'alert' : 'status'}>
      <h2>{heading}</h2>
      {children && <p>{children}</p>}
      {tone === 'error' && (
        <p>
          You can write to the office at <StaffLink address={manifest.officeEmail} />.
        </p>
      )}
      <HomeLink manifest={manifest} />
    </div>
  );
}

export function thanksPage(manifest: FormManifest, form: Form, sent: Sent): FormPage {
  const links = formLinks(manifest, form);
  const staysOpen = hasUnsavedText(sent);
  const body = (
    <>
      <div className="notice notice-success form-thanks" role="status" data-sent={staysOpen ? undefined : form.name}>
        <Outcome form={form} links={links} sent={sent} />
        <HomeLink manifest={manifest} />
      </div>
      {staysOpen && <FormView form={form} links={links} values={sent.values} refusal={undefined} />}
    </>
  );
  return { status: 200, title: form.title, body };
}

export function notSentPage(manifest: FormManifest, title: string, { status, refusal }: Refused): FormPage {
  const body = (
    <Notice manifest={manifest} tone="error" heading="Not sent">
      {refusal.message}
    </Notice>
  );
  return { status, title, body };
}

/** The form again with what was typed, or the reason alone when the request could not be read. */
export function refusalPage(
  manifest: FormManifest,
  form: Form,
  values: Values | undefined,
  refused: Refused,
): FormPage {
  if (!values) return notSentPage(manifest, form.title, refused);
  const body = <FormView form={form} links={formLinks(manifest, form)} values={values} refusal={refused.refusal} />;
  return { status: refused.status, title: form.title, body };
}
