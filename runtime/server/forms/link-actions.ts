// What each kind of personal link does.
import { marked } from '../../islands/forms/marked.tsx';
import { partlyHidden } from '../../shared/forms/address.ts';
import { wordsIn } from '../../shared/text/language.ts';
import { formServerWords } from '../../words/form-server.ts';
import { mailingWords } from '../../words/mailing.ts';
import { recipientFor, signUpFor, subscriptionFor } from '../staff/links.ts';
import { unsubscribeAddress } from '../staff/subscribers.ts';
import { FORMS } from '../store/collections.ts';
import { askedIn, emailOf } from '../store/kinds.ts';
import { isOn, listsOf } from '../store/lists.ts';
import type { Recipient } from '../store/mailings.ts';
import { hasOptedOut, setOptOut } from '../store/opt-outs.ts';
import type { FormParts } from './parts.ts';
import type { PersonalLink } from './personal-link.tsx';

export function cancelling({ store, now }: FormParts): PersonalLink {
  return {
    name: 'cancel',
    find: (token, request) => signUpFor(store, String(request.params.name), token),
    async actionFor(signUp, { forms, language }) {
      const words = wordsIn(language, formServerWords).cancel;
      // The form may have been deleted since, or moved to another event.
      const { event, english } = forms.find(({ name }) => name === signUp.kind) ?? {};
      const own = listsOf(await store.documents.get(FORMS, signUp.kind)).find((list) => isOn(list, signUp));
      const isMoved = own?.offSite || (own?.event && own.event.key !== event?.key);
      const title = (isMoved ? own?.event : event)?.title ?? (signUp.seen ?? askedIn(signUp)).title;
      const { status, paid } = signUp.place ?? {};
      const who = partlyHidden(emailOf(signUp));
      const refund = paid ? ` ${words.refund}` : '';
      const text = marked(words.stopped(who, title) + refund, english);
      const isWaiting = status === 'waiting';
      const { question, standing, button } = isWaiting ? words.waiting : words.confirmed;
      return {
        isDone: status === 'cancelled',
        act: () => store.cancel(signUp, 'visitor', now()),
        question: { heading: question, text: marked(standing(who, title) + (isWaiting ? '' : refund), english) },
        button,
        done: { heading: words.done, text },
        doneAlready: { heading: words.doneAlready, text },
      };
    },
  };
}

export function unsubscribing({ store, now }: FormParts): PersonalLink {
  return {
    name: 'unsubscribe',
    find: (token) => subscriptionFor(store, token),
    // It goes by the address, since the link may be from an older subscription than the one that stands.
    async actionFor(subscription, { siteName, language }) {
      const words = wordsIn(language, formServerWords).unsubscribe;
      const address = emailOf(subscription);
      const text = words.stopped(partlyHidden(address));
      return {
        isDone: !(await store.subscriptionOf(address)),
        act: () => unsubscribeAddress(store, address, now()),
        question: { heading: words.question(siteName), text: words.goesTo(partlyHidden(address)) },
        button: words.button,
        done: { heading: words.done, text },
        doneAlready: { heading: words.doneAlready, text },
      };
    },
  };
}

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
