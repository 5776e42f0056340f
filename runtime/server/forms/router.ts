import cors from 'cors';
import { type Request, type Response, Router } from 'express';
import type { Answer } from '../../shared/forms/answers.ts';
import { withDeadline } from '../../shared/forms/deadline.ts';
import { FORM_PATHS, UNSUBSCRIBE_ENDPOINT } from '../../shared/forms/endpoints.ts';
import { formsOf } from '../../shared/forms/manifest.ts';
import { deliver } from '../mail/deliver.ts';
import type { Mail } from '../store/store.ts';
import { onSite } from './pages.tsx';
import { errorText, type FormParts, readManifest } from './parts.ts';
import { createRateLimit } from './rate-limit.ts';
import { submit } from './submit.ts';
import { unsubscribeHandler } from './unsubscribe.tsx';

/** With the store's deadline, this stays under the time that the browser waits. */
const MAIL_DEADLINE = 8_000;

/** Called with a new submission's mail. The answer waits for it, but does not depend on it. */
export type OnQueued = (mail: Mail) => Promise<unknown>;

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
  router.post(FORM_PATHS, (request, response, next) => {
    const manifest = readManifest(parts);
    // Express matches a path in any case, and with a slash at the end.
    const path = request.path.toLowerCase().replace(/\/$/, '');
    const form = formsOf(manifest).find(({ endpoint }) => `/${endpoint.toLowerCase()}` === path);
    return form ? submit({ parts, manifest, form, limit, notify }, request, response) : next();
  });
  // No rate limit: a flood of other posts must never stop someone from withdrawing consent.
  const unsubscribe = unsubscribeHandler(parts, notify);
  router.route(`/${UNSUBSCRIBE_ENDPOINT}`).get(unsubscribe).post(unsubscribe);
  router.all(FORM_PATHS, (request, response) => refuseMethod(parts, request, response));
  return router;
}
