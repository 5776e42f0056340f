import cors from 'cors';
import { type Request, type RequestHandler, type Response, Router } from 'express';
import { withDeadline } from '../../shared/forms/deadline.ts';
import {
  availabilityAddress,
  cancelEndpoint,
  FORMS_FOLDER,
  MEMBER_LINK_ENDPOINT,
  UNSUBSCRIBE_ENDPOINT,
} from '../../shared/forms/endpoints.ts';
import type { Form } from '../../shared/forms/form.ts';
import type { FormManifest } from '../../shared/forms/manifest.ts';
import { sendDueMail } from '../mail/deliver.ts';
import { sendAvailability } from './availability.tsx';
import { bookingLinkHandler } from './booking/handler.tsx';
import { cancelling, optingOut, unsubscribing } from './link-actions.ts';
import { memberLinkHandler } from './members/handler.tsx';
import { onSite } from './pages.tsx';
import { errorText, type FormParts, manifestFor, type OnQueued, readManifest } from './parts.ts';
import { personalLinkHandler } from './personal-link.tsx';
import { createRateLimit, createSignUpLimit } from './rate-limit.ts';
import { Refused } from './refusal.ts';
import { refuseUnknownForm, sendRefusal, submit } from './submit.ts';

/** With the store's deadline, this stays under the time that the browser waits. */
const MAIL_DEADLINE = 8_000;

const CONTENT_FORM = `/${FORMS_FOLDER}/:name`;
const AVAILABILITY = availabilityAddress(CONTENT_FORM);
const UNSUBSCRIBE = `/${UNSUBSCRIBE_ENDPOINT}`;
const CANCEL = `/${cancelEndpoint(':name')}`;
/** A form may have any one word as its address. */
const WORD = /^\/[\w-]+\/?$/;
const ENDPOINTS = [WORD, CONTENT_FORM];

/** Express matches a path in any case, and with a slash at the end. */
function formAt(manifest: FormManifest, { path, params }: Request): Form | undefined {
  const wanted = (params.name ? `/${FORMS_FOLDER}/${params.name}` : path).toLowerCase().replace(/\/$/, '');
  return manifest.forms.find(({ endpoint }) => `/${endpoint.toLowerCase()}` === wanted);
}

function refuseMethod(manifest: FormManifest, form: Form | undefined, request: Request, response: Response): void {
  // Someone has reopened a thank-you page from their history.
  if (request.method === 'GET' && request.accepts('json', 'html') === 'html') {
    response.redirect(303, onSite(manifest, form?.page ?? manifest.homePage));
  } else {
    sendRefusal(response.set('Allow', 'POST'), new Refused(405, { code: 'notPost' }), manifest);
  }
}

/**
 * The forms are looked up at each request, so a rebuild adds one with no restart. By default mail is sent before the
 * answer, as a Cloud Function gets no time after it.
 */
export function createFormRouter(parts: FormParts, onQueued: OnQueued = () => sendDueMail(parts)): Router {
  async function notify(): Promise<void> {
    await withDeadline(onQueued(), MAIL_DEADLINE).catch((error: unknown) => {
      parts.log(`Mail stays in the outbox: ${errorText(error)}`);
    });
  }

  const router = Router();
  const limit = createRateLimit(parts.settings);
  const limitSignUps = createSignUpLimit(parts.settings);
  const allowSite = cors((_request, done) => done(null, { origin: [readManifest(parts).origin], methods: 'POST' }));

  /** The dev server may have no site yet, and must still show why. */
  function isForm(request: Request): boolean {
    try {
      return formAt(readManifest(parts), request) !== undefined;
    } catch (error) {
      if (request.method === 'GET') return false;
      throw error;
    }
  }
  const formsOnly: RequestHandler = (request, _response, next) => (isForm(request) ? next() : next('router'));
  const uncached: RequestHandler = (_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  };

  // No rate limit: a flood of other posts must never stop someone from withdrawing consent or giving up a place.
  const fromNewsletter = personalLinkHandler(parts, notify, unsubscribing(parts));
  const fromMessages = personalLinkHandler(parts, notify, optingOut(parts));
  const unsubscribe: RequestHandler = (request, ...rest) =>
    (request.query.list === 'members' ? fromMessages : fromNewsletter)(request, ...rest);
  const cancel = [bookingLinkHandler(parts, notify), personalLinkHandler(parts, notify, cancelling(parts))];
  router.all([UNSUBSCRIBE, CANCEL], allowSite, uncached);
  router.route(UNSUBSCRIBE).get(unsubscribe).post(unsubscribe);
  router.route(CANCEL).get(cancel).post(cancel);

  const memberLink = memberLinkHandler({ parts, limit, notify });
  router
    .route(`/${MEMBER_LINK_ENDPOINT}`)
    .all(
      (_request, _response, next) => (readManifest(parts).memberLinks ? next() : next('router')),
      allowSite,
      uncached,
    )
    .get(memberLink)
    .post(memberLink);

  // The site has pages of one word, and may have files or old addresses of its own under /forms/.
  router.all(WORD, formsOnly);
  router.get([CONTENT_FORM, AVAILABILITY], formsOnly);
  router.all([...ENDPOINTS, AVAILABILITY], allowSite, uncached);
  router.get(AVAILABILITY, (request, response, next) => {
    const manifest = manifestFor(parts, request);
    const form = formAt(manifest, request);
    return form ? sendAvailability(parts, manifest, form, request, response) : next();
  });
  router.post(ENDPOINTS, (request, response) => {
    const manifest = manifestFor(parts, request);
    const form = formAt(manifest, request);
    if (!form) return refuseUnknownForm(parts, manifest, request, response);
    return submit({ parts, manifest, form, limit, limitSignUps, notify }, request, response);
  });
  router.all(ENDPOINTS, (request, response) => {
    const manifest = manifestFor(parts, request);
    refuseMethod(manifest, formAt(manifest, request), request, response);
  });
  return router;
}
