import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import {
  changeMailing,
  outstandingFor,
  settleInvoices,
  tellRegistrants,
} from '../../../../runtime/server/mail/event-changes.ts';
import { eventForms } from '../../../../runtime/server/mail/event-notices.ts';
import { wordMailing } from '../../../../runtime/server/mail/to-many.ts';
import type { OutputOf } from '../../api/endpoints.ts';
import { type ChangedEvent, LONGEST_TEXT, type Telling } from '../../api/mailings.ts';
import { endpoint, nothing, type Route } from '../http/route.ts';
import { kind } from '../inbox/inputs.ts';
import type { Inbox } from '../inbox/submissions.ts';
import { addresseeOf } from '../mailings/audience.ts';
import { Refused } from '../refused.ts';

const note = z
  .string()
  .trim()
  .max(LONGEST_TEXT, `Keep the note within ${LONGEST_TEXT.toLocaleString('en-CA')} characters.`);
const telling = z.object({
  kind,
  facts: z.object({ span: z.string(), place: z.string(), cancelled: z.boolean() }),
  sendsMail: z.boolean(),
  settlesInvoices: z.boolean(),
  note: z.object({ en: note, fr: note }),
});

async function changedEvents({ store, manifest }: Inbox, today: string): Promise<ChangedEvent[]> {
  if (!manifest) return [];
  const coming = eventForms(manifest).filter(({ event }) => event.lastDay >= today);
  const found = await Promise.all(coming.map((form) => outstandingFor(store, form, Date.now())));
  return found
    .filter((outstanding) => outstanding !== undefined)
    .map(({ form, changes, untold, accounts }) => {
      const { key, title, when, place, facts } = form.event;
      const { subject, text } = wordMailing(manifest, changeMailing(manifest, form, {}, '', Date.now()), {
        lang: 'en',
      });
      const toDo = { untold: untold.map(addresseeOf), message: { subject, text }, invoices: accounts.length };
      return { kind: form.name, event: key, title, when, place, facts, changes, ...toDo };
    });
}

async function tell(
  { store, manifest }: Inbox,
  input: Telling,
  by: string,
): Promise<OutputOf<'POST /api/changed-events'>> {
  const form = manifest && eventForms(manifest).find(({ name }) => name === input.kind);
  if (!manifest || !form || !isDeepStrictEqual(form.event.facts, input.facts)) {
    throw new Refused(409, 'The event has just changed again, so nothing was sent. Close this to see how it is now.');
  }
  const now = Date.now();
  const outstanding = await outstandingFor(store, form, now);
  if (!outstanding) return { queued: 0, invoices: 0 };
  // First, so that Home still offers the rest after a kill. Their mail is due just after the notice that explains it.
  const invoices = input.settlesInvoices ? await settleInvoices(store, outstanding, now + 1) : 0;
  const mailing = input.sendsMail ? changeMailing(manifest, form, input.note, by, now) : undefined;
  return { invoices, queued: await tellRegistrants(store, outstanding, now, mailing) };
}

export const changedEventRoutes: Route[] = [
  endpoint('GET /api/changed-events', 'owner', nothing, (_, { admin }) =>
    admin.submissions.use((inbox) => changedEvents(inbox, admin.options.today())).catch(() => []),
  ),

  endpoint('POST /api/changed-events', 'owner', telling, (input, { admin, person }) =>
    admin.submissions.use((inbox) => tell(inbox, input, person.name)),
  ),
];
