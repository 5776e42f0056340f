// The link in a booking's mail. It is the address that cancels any sign-up, and opening it changes nothing.
import type { Request, RequestHandler, Response } from 'express';
import type { Entry } from '../../../shared/billing/accounts.ts';
import { withDeadline } from '../../../shared/forms/deadline.ts';
import { wordsIn } from '../../../shared/text/language.ts';
import { bookingLinkWords } from '../../../words/booking-link.ts';
import { formServerWords } from '../../../words/form-server.ts';
import { sendPdf } from '../../billing/pdf.ts';
import { signUpFor } from '../../staff/links.ts';
import { rememberBilling } from '../../store/accounts.ts';
import { STORE_DEADLINE } from '../../store/store.ts';
import { Notice, notSentPage, sendPage } from '../pages.tsx';
import { errorText, type FormParts, manifestFor, type OnQueued, readManifest } from '../parts.ts';
import { Refused } from '../refusal.ts';
import { readPost } from '../request.ts';
import { BookingPage, type Shown } from './BookingPage.tsx';
import { changeBooking } from './change.ts';
import { isBooked, type Standing, standingOf } from './standing.ts';

async function cancelBooking({ store, now }: FormParts, { booked, mayCancel, manifest }: Standing): Promise<Shown> {
  const { done, doneAlready } = wordsIn(manifest.language, formServerWords).cancel;
  if (booked.place.status === 'cancelled') return { notice: { tone: 'success', text: doneAlready } };
  if (!mayCancel) return { notice: { tone: 'error', text: wordsIn(manifest.language, bookingLinkWords).notChanged } };
  await store.cancel(booked, 'visitor', now());
  return { notice: { tone: 'success', text: done } };
}

/** Nothing, when the link is not a booking's. */
async function follow(
  parts: FormParts,
  request: Request,
  response: Response,
): Promise<{ standing: Standing; shown?: Shown; paper?: Entry | undefined } | undefined> {
  async function find(): Promise<Standing | undefined> {
    const signUp = await signUpFor(parts.store, String(request.params.name), String(request.query.token));
    return isBooked(signUp) ? standingOf(parts, readManifest(parts), signUp) : undefined;
  }
  const standing = await find();
  if (!standing) return undefined;
  if (request.method !== 'POST')
    return { standing, paper: standing.entries.find(({ id }) => id === request.query.paper) };
  await rememberBilling(parts.store.documents, readManifest(parts));
  const posted =
    'change' in request.query && (await readPost({ fields: [], party: standing.party }, request, response));
  const shown = await (posted ? changeBooking(parts, standing, posted.fields) : cancelBooking(parts, standing));
  return { standing: shown.draft ? standing : ((await find()) ?? standing), shown };
}

/** Any other link goes on to the next handler. */
export function bookingLinkHandler(parts: FormParts, notify: OnQueued): RequestHandler {
  return async (request, response, next) => {
    try {
      const followed = await withDeadline(follow(parts, request, response), STORE_DEADLINE);
      if (!followed) return next();
      const { standing, shown = {}, paper } = followed;
      if (paper) return await sendPdf(response, paper);
      const { manifest } = standing;
      if (shown.notice?.tone === 'success') await notify();
      const status = shown.refusal ? 400 : shown.notice?.tone === 'error' ? 409 : 200;
      const { title } = wordsIn(manifest.language, bookingLinkWords);
      sendPage(parts, manifest, response, { status, title, body: <BookingPage standing={standing} {...shown} /> });
    } catch (error) {
      const manifest = manifestFor(parts, request);
      if (error instanceof Refused) return sendPage(parts, manifest, response, notSentPage(manifest, undefined, error));
      parts.log(`A link (cancel) could not be followed: ${errorText(error)}`);
      const { cancel, tryLinkAgain } = wordsIn(manifest.language, formServerWords);
      const words = wordsIn(manifest.language, bookingLinkWords);
      const [title, heading] =
        'change' in request.query ? [words.title, words.notSaved] : [cancel.title, cancel.notDone];
      const body = (
        <Notice manifest={manifest} tone="error" heading={heading}>
          {tryLinkAgain}
        </Notice>
      );
      sendPage(parts, manifest, response, { status: 503, title, body });
    }
  };
}
