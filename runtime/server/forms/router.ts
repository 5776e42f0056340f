import cors from 'cors';
import { type Request, type RequestHandler, type Response, Router } from 'express';
import { withDeadline } from '../../shared/forms/deadline.ts';
import { FORM_NAMES, FORM_PATHS, FORMS, type FormName, UNSUBSCRIBE_ENDPOINT } from '../../shared/forms/definitions.ts';
import { type Answer, NOT_SAVED, readValues } from '../../shared/forms/values.ts';
import { deliver } from '../mail/deliver.ts';
import { type Mail, mailFor, STORE_DEADLINE } from '../store/store.ts';
import { accept } from './accept.ts';
import { onSite, refusalPage, sendPage, thanksPage } from './pages.tsx';
import { errorText, type FormParts, readManifest } from './parts.ts';
import { createRateLimit } from './rate-limit.ts';
import { isPlainPost, type Posted, Refused, readPost } from './request.ts';
import { unsubscribeHandler } from './unsubscribe.tsx';

/** With the store's deadline, this stays under the time that the browser waits. */
const MAIL_DEADLINE = 8_000;

/** Called with a new submission's mail. The answer waits for it, but does not depend on it. */
export type OnQueued = (mail: Mail) => Promise<unknown>;

function refererPath(request: Request): string {
  const referer = request.get('referer') ?? '';
  return URL.canParse(referer) ? new URL(referer).pathname : '';
}

function submitHandler(
  parts: FormParts,
  form: FormName,
  limit: ReturnType<typeof createRateLimit>,
  onQueued: OnQueued,
): RequestHandler {
  return async (request, response) => {
    const manifest = readManifest(parts);
    let posted: Posted | undefined;
    try {
      // The body is read before the limit is counted, so that a refused visitor gets their text back.
      posted = await readPost(request, response);
      await limit(request, response);
      const fields = { page: refererPath(request), ...posted.fields };
      const submission = await withDeadline(accept(parts, manifest, form, fields), STORE_DEADLINE);
      await onQueued(mailFor(submission));

      const guideline = manifest.guidelines.find(({ label }) => label === submission.record.Guideline);
      if (!posted.wantsPage) response.json({ ok: true, id: submission.id } satisfies Answer);
      else if (guideline) response.redirect(303, onSite(manifest, guideline.downloadPage));
      else sendPage(parts, response, thanksPage(manifest, form));
    } catch (error) {
      if (!(error instanceof Refused)) parts.log(`A submission (${form}) could not be stored: ${errorText(error)}`);
      const { status, message, field } = error instanceof Refused ? error : new Refused(503, NOT_SAVED);
      if (posted?.wantsPage ?? isPlainPost(request)) {
        const values = posted && readValues(form, posted.fields);
        sendPage(parts, response, refusalPage(manifest, form, values, { status, message, field }));
      } else {
        response.status(status).json({ ok: false, message, field } satisfies Answer);
      }
    }
  };
}

function refuseMethod(parts: FormParts, request: Request, response: Response): void {
  // Someone has reopened a thank-you page from their history.
  if (request.method === 'GET' && request.accepts('json', 'html') === 'html') {
    const manifest = readManifest(parts);
    response.redirect(303, onSite(manifest, manifest.base));
  } else {
    const answer: Answer = { ok: false, message: 'This address takes a POST.' };
    response.status(405).set('Allow', 'POST').json(answer);
  }
}

/** By default mail is sent before the answer, as a Cloud Function gets no time after it. */
export function createFormRouter(parts: FormParts, onQueued: OnQueued = (mail) => deliver(parts, mail)): Router {
  async function notify(mail: Mail): Promise<void> {
    await withDeadline(onQueued(mail), MAIL_DEADLINE).catch((error: unknown) => {
      parts.log(`Mail (${mail.kind}) stays in the outbox: ${errorText(error)}`);
    });
  }

  const router = Router();
  const limit = createRateLimit(parts.settings);
  const allowSite = cors((_request, done) => done(null, { origin: [readManifest(parts).origin], methods: 'POST' }));
  router.all(FORM_PATHS, allowSite, (_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });
  for (const form of FORM_NAMES) router.post(`/${FORMS[form].endpoint}`, submitHandler(parts, form, limit, notify));
  // No rate limit: a flood of other posts must never stop someone from withdrawing consent.
  const unsubscribe = unsubscribeHandler(parts, notify);
  router.route(`/${UNSUBSCRIBE_ENDPOINT}`).get(unsubscribe).post(unsubscribe);
  router.all(FORM_PATHS, (request, response) => refuseMethod(parts, request, response));
  return router;
}
