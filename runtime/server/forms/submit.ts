// The one handler behind every form's address.

import type { Request, Response } from 'express';
import type { Answer } from '../../shared/forms/answers.ts';
import { DeadlineError, withDeadline } from '../../shared/forms/deadline.ts';
import type { Form } from '../../shared/forms/form.ts';
import { type FormManifest, manifestIn } from '../../shared/forms/manifest.ts';
import { asksLanguage, LANGUAGE } from '../../shared/forms/sent-language.ts';
import { downloadPage, readValues } from '../../shared/forms/values.ts';
import { STORE_DEADLINE } from '../store/store.ts';
import { accept } from './accept.ts';
import { stepIn } from './attendees.ts';
import { isOutdated } from './checks.ts';
import { formPage, notSentPage, onSite, refusalPage, sendPage, thanksPage } from './pages.tsx';
import { errorText, type FormParts, type OnQueued, readManifest } from './parts.ts';
import type { Limit } from './rate-limit.ts';
import { Refused, worded } from './refusal.ts';
import { isPlainPost, type Posted } from './request.ts';
import { discardUnkept, type PostedWithFiles, readPostWithFiles } from './uploads.ts';

interface Submitting {
  parts: FormParts;
  manifest: FormManifest;
  form: Form;
  limit: Limit;
  limitSignUps: Limit;
  notify: OnQueued;
}

/** A `page` field that was left empty is the page that the post came from. */
function withPage({ fields }: Form, posted: Posted['fields'], request: Request): Posted['fields'] {
  const referer = request.get('referer') ?? '';
  const page = URL.canParse(referer) ? new URL(referer).pathname.slice(0, 500) : '';
  const empty = fields.filter(({ name, type }) => type === 'page' && !posted[name]);
  return { ...posted, ...Object.fromEntries(empty.map(({ name }) => [name, page])) };
}

function asRefused({ parts, form }: Submitting, error: unknown): Refused {
  if (error instanceof Refused) return error;
  parts.log(`A submission (${form.name}) could not be stored: ${errorText(error)}`);
  return new Refused(
    503,
    error instanceof DeadlineError ? { code: 'unconfirmed', reason: 'unconfirmed' } : { code: 'notSaved' },
  );
}

export function sendRefusal(response: Response, refused: Refused, { language }: FormManifest): void {
  response.status(refused.status).json({ ok: false, ...worded(refused.refusal, language) } satisfies Answer);
}

/** The page was opened before its form was deleted, or taken off the site. */
export function refuseUnknownForm(
  parts: FormParts,
  manifest: FormManifest,
  request: Request,
  response: Response,
): void {
  const refused = new Refused(404, { code: 'unknownForm', reason: 'closed' });
  if (isPlainPost(request)) sendPage(parts, manifest, response, notSentPage(manifest, undefined, refused));
  else sendRefusal(response, refused, manifest);
}

export async function submit(submitting: Submitting, request: Request, response: Response): Promise<void> {
  const { parts, limit, limitSignUps, notify } = submitting;
  let { manifest, form } = submitting;
  const english = readManifest(parts);
  const formIn = ({ forms }: FormManifest): Form => forms.find(({ name }) => name === form.name) ?? form;
  let posted: PostedWithFiles | undefined;
  try {
    // The body is read before the limit is counted, so that a refused visitor gets their text back.
    posted = await readPostWithFiles(parts, form, request, response);
    if (posted.fields[LANGUAGE] && !asksLanguage(form)) manifest = manifestIn(english, posted.fields[LANGUAGE]);
    form = formIn(manifest);
    posted.fields = withPage(form, posted.fields, request);
    const step = form.party && stepIn(posted.fields);
    // An outdated page goes on, to be told so.
    if (step !== undefined && !isOutdated(form, posted.fields)) {
      await discardUnkept(parts, posted);
      return sendPage(parts, manifest, response, formPage(manifest, form, posted.fields, { step }));
    }
    await limit(request, response);
    const accepted = accept(parts, manifest, { published: formIn(english), shown: form }, posted, () =>
      limitSignUps(request, response),
    );
    const receipt = await withDeadline(accepted, STORE_DEADLINE);
    // A repeat keeps none of its files. This comes before the answer, as a Cloud Function gets no time after it.
    await discardUnkept(parts, posted);
    await notify();

    const values = readValues(form, posted.fields);
    const download = downloadPage(form, values);
    if (!posted.wantsPage) response.json({ ok: true, ...receipt } satisfies Answer);
    else if (download) response.redirect(303, onSite(manifest, download));
    else sendPage(parts, manifest, response, thanksPage(manifest, form, { receipt, values }));
  } catch (error) {
    const refused = asRefused(submitting, error);
    await discardUnkept(parts, posted);
    // Somebody who holds one of the places is reminded of it.
    if (refused.refusal.reason === 'full') await notify();
    if (posted?.wantsPage ?? isPlainPost(request)) {
      sendPage(parts, manifest, response, refusalPage(manifest, form, posted?.fields, refused));
    } else {
      sendRefusal(response, refused, manifest);
    }
  }
}
