import { partlyHidden } from '../../shared/forms/address.ts';
import { wordsIn } from '../../shared/text/language.ts';
import { formServerWords } from '../../words/form-server.ts';
import { mailingWords } from '../../words/mailing.ts';
import { recipientFor } from '../staff/links.ts';
import type { Recipient } from '../store/mailings.ts';
import { hasOptedOut, setOptOut } from '../store/opt-outs.ts';
import type { FormParts } from './parts.ts';
import type { PersonalLink } from './personal-link.tsx';

/** Stops general messages to members. The newsletter is another list. */
export function optingOut({ store, now }: FormParts): PersonalLink<Recipient> {
  return {
    name: 'unsubscribe',
    find: (token) => recipientFor(store, token),
    async actionFor({ to }, { siteName, language }) {
      const { button, done, doneAlready } = wordsIn(language, formServerWords).unsubscribe;
      const { question, goesTo, stopped } = wordsIn(language, mailingWords).stop;
      const text = stopped(partlyHidden(to));
      return {
        isDone: await hasOptedOut(store.documents, to),
        act: () => setOptOut(store.documents, to, true, now()),
        question: { heading: question(siteName), text: goesTo(partlyHidden(to)) },
        button,
        done: { heading: done, text },
        doneAlready: { heading: doneAlready, text },
      };
    },
  };
}
