// A link from an e-mail that changes something. Mail scanners open every link, so opening one only asks.

import type { Request, RequestHandler } from 'express';
import type { ReactElement, ReactNode } from 'react';
import { withDeadline } from '../../shared/forms/deadline.ts';
import { type FormManifest, manifestIn } from '../../shared/forms/manifest.ts';
import { wordsIn } from '../../shared/text/language.ts';
import { formServerWords } from '../../words/form-server.ts';
import { STORE_DEADLINE, type Submission } from '../store/store.ts';
import { Notice, sendPage } from './pages.tsx';
import { errorText, type FormParts, manifestFor, type OnQueued, readManifest } from './parts.ts';

interface Words {
  heading: string;
  text: ReactNode;
}

/** What a link would do to what it was made for. */
export interface LinkAction {
  isDone: boolean;
  act(): Promise<unknown>;
  question: Words;
  button: string;
  done: Words;
  doneAlready: Words;
}

export interface PersonalLink<Found = Submission> {
  /** Its part of the server's catalogue. */
  name: 'cancel' | 'unsubscribe';
  find(token: string, request: Request): Promise<Found | undefined>;
  actionFor(found: Found, manifest: FormManifest): Promise<LinkAction>;
}

type Step = { status: number; tone: 'success' | 'error'; words: Words; changed?: boolean } | { asking: LinkAction };

/** With no `action`, the form posts to the link itself. */
function Question({ question, button }: LinkAction): ReactElement {
  return (
    <form className="stack form-question" method="post">
      <h2>{question.heading}</h2>
      <p>{question.text}</p>
      <button className="button" type="submit">
        {button}
      </button>
    </form>
  );
}

async function follow<Found>(
  link: PersonalLink<Found>,
  manifest: FormManifest,
  request: Request,
  found: Found | undefined,
): Promise<Step> {
  if (!found) return { status: 404, tone: 'error', words: wordsIn(manifest.language, formServerWords).unknownLink };
  const action = await link.actionFor(found, manifest);
  if (action.isDone) return { status: 200, tone: 'success', words: action.doneAlready };
  if (request.method !== 'POST') return { asking: action };
  await action.act();
  return { status: 200, tone: 'success', words: action.done, changed: true };
}

export function personalLinkHandler<Found extends Pick<Submission, 'lang'>>(
  parts: FormParts,
  notify: OnQueued,
  link: PersonalLink<Found>,
): RequestHandler {
  return async (request, response) => {
    let manifest = manifestFor(parts, request);
    const following = link.find(String(request.query.token), request).then((found) => {
      if (found) manifest = manifestIn(readManifest(parts), found.lang);
      return follow(link, manifest, request, found);
    });
    const step = await withDeadline(following, STORE_DEADLINE).catch((error: unknown): Step => {
      parts.log(`A link (${link.name}) could not be followed: ${errorText(error)}`);
      const words = wordsIn(manifest.language, formServerWords);
      return { status: 503, tone: 'error', words: { heading: words[link.name].notDone, text: words.tryLinkAgain } };
    });
    const { title } = wordsIn(manifest.language, formServerWords)[link.name];
    if ('asking' in step)
      return sendPage(parts, manifest, response, { status: 200, title, body: <Question {...step.asking} /> });
    if (step.changed) await notify();
    const body = (
      <Notice manifest={manifest} tone={step.tone} heading={step.words.heading}>
        {step.words.text}
      </Notice>
    );
    sendPage(parts, manifest, response, { status: step.status, title, body });
  };
}
