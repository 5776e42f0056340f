import { limitsOf, listFor, listsOf } from '../../../../runtime/server/store/lists.ts';
import type { Places, StoredForm } from '../../../../runtime/server/store/store.ts';
import type { Form, FormField } from '../../../../runtime/shared/forms/form.ts';
import type { Party } from '../../../../runtime/shared/forms/party.ts';
import { formatDate } from '../../../../runtime/shared/text/dates.ts';
import type { FormList, InboxForm, InboxPlaces } from '../../api/inbox.ts';
import { Refused } from '../refused.ts';
import type { Inbox } from './submissions.ts';

function placesOf(stored: Places | undefined, form: Form | undefined): InboxPlaces | undefined {
  const limits = form?.registration ?? stored;
  const { confirmed = 0, waiting = 0 } = stored ?? {};
  const hasPrices = !form?.registration || form.registration.prices.some(({ amount }) => amount > 0);
  return limits && { capacity: limits.capacity, waitingList: limits.waitingList, confirmed, waiting, hasPrices };
}

function filtersOf({ fields, downloads }: Form): InboxForm['filters'] {
  const released = downloads?.keys.map(({ key, label }) => ({ value: key, label }));
  return fields.flatMap(({ name, storedAs = name, label, type, choices }) => {
    const set = downloads?.field === name ? released : type === 'choice' && choices;
    return set ? { name: storedAs, label, choices: set } : [];
  });
}

function eventOf({ event, lastDay }: Partial<Places> = {}): InboxForm['event'] {
  return event?.title || lastDay ? { title: event?.title, when: lastDay && formatDate(lastDay) } : undefined;
}

/** Staff who take a sign-up by phone may know no more than a name and a ticket. */
function relaxed(fields: readonly FormField[], name: FormField | undefined): FormField[] {
  const typed = fields.filter(({ type }) => type !== 'file');
  return typed.map((field) => ({ ...field, required: field === name || field.type === 'ticket' }));
}

export function partyForStaff(party: Party): Party {
  const name = party.fields.find(({ type }) => type === 'name');
  return { ...party, fields: relaxed(party.fields, name?.required ? name : undefined) };
}

export function forStaff(form: Form): Form {
  const [name] = ['name', 'email'].flatMap((wanted) => form.fields.filter(({ type }) => type === wanted));
  return { ...form, fields: relaxed(form.fields, name), party: form.party && partyForStaff(form.party) };
}

/** The present list first. The store may not have been told of it yet. */
async function listsInInbox(
  { store, siteForms }: Inbox,
  kind: string,
  stored: StoredForm | undefined,
): Promise<InboxForm[]> {
  const form = siteForms.find(({ name }) => name === kind);
  const limits = form && limitsOf(await store.withDeletedEvent(form));
  const lists = listsOf(stored);
  const present = limits ? listFor(stored, limits, Date.now()) : lists[0];
  const common = {
    kind,
    title: form?.title ?? stored?.title ?? kind,
    filters: form ? filtersOf(form) : [],
    isMailingList: form?.consent !== undefined,
  };
  const { title, when, place } = form?.event ?? {};
  return [
    {
      ...common,
      list: present ? (present.list ?? 0) : limits && lists.length,
      fields: form && [...forStaff(form).fields],
      party: form && forStaff(form).party,
      downloadNoun: form?.downloads?.noun,
      places: placesOf(present, form),
      event: form?.event ? { title, when, place } : eventOf(present),
    },
    ...lists
      .filter((each) => each !== present)
      .map((each) => ({
        ...common,
        list: each.list ?? 0,
        isEarlier: true,
        places: placesOf(each, undefined),
        event: eventOf(each),
      })),
  ];
}

/** Every form on the site, and every deleted one that the store remembers. */
export async function inboxForms(inbox: Inbox): Promise<InboxForm[]> {
  const remembered = new Map((await inbox.store.forms()).map((form) => [form.kind, form]));
  const kinds = new Set([...inbox.siteForms.map(({ name }) => name), ...remembered.keys()]);
  return (await Promise.all([...kinds].map((kind) => listsInInbox(inbox, kind, remembered.get(kind))))).flat();
}

export async function inboxForm(inbox: Inbox, { kind, list }: FormList): Promise<InboxForm> {
  const form = (await inboxForms(inbox)).find((each) => each.kind === kind && (list ?? each.list) === each.list);
  if (!form) throw new Refused(404, 'There is no such form. A new one appears here once it is published.');
  return form;
}
