import { partlyHidden } from '../../shared/forms/address.ts';
import { subscriptionFor } from '../staff/links.ts';
import { unsubscribeAddress } from '../staff/subscribers.ts';
import { emailOf } from '../store/kinds.ts';
import type { FormParts } from './parts.ts';
import type { PersonalLink } from './personal-link.tsx';

export function unsubscribing({ store, now }: FormParts): PersonalLink {
  return {
    title: 'Unsubscribe',
    notDone: 'You are not unsubscribed yet',
    find: (token) => subscriptionFor(store, token),
    // It goes by the address, since the link may be from an older subscription than the one that stands.
    async actionFor(subscription, { siteName }) {
      const address = emailOf(subscription);
      const text = `The newsletter no longer goes to ${partlyHidden(address)}.`;
      return {
        isDone: !(await store.subscriptionOf(address)),
        act: () => unsubscribeAddress(store, address, now()),
        question: { heading: `Stop getting the ${siteName} newsletter?`, text: `It goes to ${partlyHidden(address)}.` },
        button: 'Unsubscribe',
        done: { heading: 'You are unsubscribed.', text },
        doneAlready: { heading: 'You are unsubscribed already.', text },
      };
    },
  };
}
