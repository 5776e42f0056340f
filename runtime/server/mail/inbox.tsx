import { Router } from 'express';
import { sendPage } from '../forms/pages.tsx';
import type { FormParts } from '../forms/parts.ts';
import { composeMessage } from './messages.ts';

const MOST_SHOWN = 500;

/** Shows the waiting mail to a developer. It has no password, so only the dev server may mount it. */
export function createInbox(parts: FormParts): Router {
  return Router().get('/', async (_request, response) => {
    const waiting = (await parts.store.waitingMail(MOST_SHOWN)).toReversed();
    const cards = waiting.map(async (mail) => {
      const message = await composeMessage(parts.store, mail);
      return (
        message && (
          <article className="stack" key={mail.kind + mail.id}>
            <h2>{message.subject}</h2>
            {message.replyTo && <p className="muted">Reply-To: {message.replyTo.address}</p>}
            <p className="form-mail">{message.text}</p>
          </article>
        )
      );
    });
    const body = (
      <div className="stack stack-large">
        <p>{waiting.length > 0 ? 'This mail is waiting to be sent to the office.' : 'No mail is waiting.'}</p>
        {await Promise.all(cards)}
      </div>
    );
    sendPage(parts, response.set('Cache-Control', 'no-store'), { status: 200, title: 'Preview inbox', body });
  });
}
