// Whether a form can be sent just now: as JSON for its page's script, and as a page for a visitor with none.

import type { Request, Response } from 'express';
import type { Availability } from '../../shared/forms/answers.ts';
import { withDeadline } from '../../shared/forms/deadline.ts';
import { type Form, isClosed } from '../../shared/forms/form.ts';
import type { FormManifest } from '../../shared/forms/manifest.ts';
import { type Language, wordsIn } from '../../shared/text/language.ts';
import { dateInToronto } from '../../shared/text/time-zones.ts';
import { closedNotice, formServerWords } from '../../words/form-server.ts';
import { limitsOf } from '../store/lists.ts';
import { STORE_DEADLINE } from '../store/store.ts';
import { sendPage } from './pages.tsx';
import { errorText, type FormParts } from './parts.ts';

async function availabilityOf({ store, now }: FormParts, form: Form): Promise<Availability> {
  if (isClosed(form, dateInToronto(new Date(now())))) return 'closed';
  const { capacity, waitingList } = form.registration ?? {};
  if (capacity === undefined) return 'open';
  // Those who wait come first, even when a raised capacity has yet to reach them.
  const { confirmed = 0, waiting = 0 } = (await store.places(form.name, limitsOf(form), now())) ?? {};
  return confirmed + waiting < capacity ? 'open' : waitingList ? 'waiting' : 'full';
}

async function describe(
  parts: FormParts,
  language: Language,
  published: Form,
): Promise<{ state?: Availability; message: string }> {
  const form = await parts.store.withDeletedEvent(published);
  const state = await availabilityOf(parts, form);
  const { open, waiting, refusals } = wordsIn(language, formServerWords);
  return {
    state,
    message: state === 'closed' ? closedNotice(language, form) : { open, waiting, full: refusals.full }[state],
  };
}

export async function sendAvailability(
  parts: FormParts,
  manifest: FormManifest,
  form: Form,
  request: Request,
  response: Response,
): Promise<void> {
  const words = wordsIn(manifest.language, formServerWords);
  const { state, message } = await withDeadline(describe(parts, manifest.language, form), STORE_DEADLINE).catch(
    (error: unknown) => {
      parts.log(`The places (${form.name}) could not be counted: ${errorText(error)}`);
      return { state: undefined, message: words.uncounted };
    },
  );
  const status = state ? 200 : 503;
  if (request.accepts('json', 'html') !== 'html') {
    response.status(status).json(state === 'closed' ? { state, message } : { state });
    return;
  }
  const body = (
    <div className="stack">
      <h2>{message}</h2>
      <p>
        <a href={form.page}>{words.back}</a>
      </p>
    </div>
  );
  sendPage(parts, manifest, response, { status, title: form.title, english: form.english, body });
}
