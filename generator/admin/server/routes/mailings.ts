import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { wordMailing } from '../../../../runtime/server/mail/to-many.ts';
import { sameAddress } from '../../../../runtime/server/store/kinds.ts';
import { MAILINGS, type Mailing, mailOf, progressOf, queueMailing } from '../../../../runtime/server/store/mailings.ts';
import { setOptOut } from '../../../../runtime/server/store/opt-outs.ts';
import { stateOf } from '../../../../runtime/server/store/outbox.ts';
import type { Store } from '../../../../runtime/server/store/store.ts';
import type { FormManifest } from '../../../../runtime/shared/forms/manifest.ts';
import { type Language, wordsIn } from '../../../../runtime/shared/text/language.ts';
import { mailingWords } from '../../../../runtime/words/mailing.ts';
import { hashOf } from '../../../common/files.ts';
import {
  type Draft,
  LONGEST_SUBJECT,
  LONGEST_TEXT,
  type MailingSummary,
  type MessageText,
} from '../../api/mailings.ts';
import type { Person } from '../../api/people.ts';
import type { Admin } from '../admin.ts';
import { endpoint, nothing, type Route } from '../http/route.ts';
import { address, kind } from '../inbox/inputs.ts';
import type { Inbox } from '../inbox/submissions.ts';
import { type Addressed, gather } from '../mailings/audience.ts';
import { Refused } from '../refused.ts';

const MOST_LISTED = 50;

/** In one order and once each, so that the same choice makes the same mailing. */
const sorted = <Item>(items: Item[]): Item[] => [...new Set(items)].sort();

function messageText(name: string): z.ZodType<MessageText> {
  const subject = z
    .string()
    .overwrite((typed) => typed.replace(/\s+/g, ' ').trim())
    .min(1, `Give the ${name} a subject.`)
    .max(LONGEST_SUBJECT, `Keep the subject within ${LONGEST_SUBJECT} characters.`);
  const text = z
    .string()
    .overwrite((typed) => typed.replace(/\r\n?/g, '\n').trim())
    .min(1, `The ${name} has no text.`)
    .max(LONGEST_TEXT, `Keep the ${name} within ${LONGEST_TEXT.toLocaleString('en-CA')} characters.`);
  return z.object({ subject, text });
}

const draft = z.object({
  audience: z
    .union([
      z.object({ categories: z.array(z.string()).overwrite(sorted) }),
      z.object({ kind, list: z.int(), statuses: z.array(z.enum(['confirmed', 'waiting'])).overwrite(sorted) }),
    ])
    .refine((given) => ('categories' in given ? given.categories : given.statuses).length > 0, 'Tick whom it is for.'),
  en: messageText('message'),
  fr: messageText('French message').optional(),
});

function manifestOf({ manifest }: Inbox): FormManifest {
  if (!manifest) throw new Refused(409, 'Nothing can be sent until the site is published.');
  return manifest;
}

function languagesOf({ wording }: Mailing): Language[] {
  return wording.fr ? ['en', 'fr'] : ['en'];
}

function messagesOf(inbox: Inbox, mailing: Mailing): MessageText[] {
  const unsubscribe = mailing.type === 'general' ? '(each person’s own link)' : undefined;
  return languagesOf(mailing).map((lang) => {
    const { subject, text } = wordMailing(manifestOf(inbox), mailing, { lang, unsubscribe });
    return { subject, text };
  });
}

async function prepare(
  admin: Admin,
  inbox: Inbox,
  person: Person,
  given: Draft,
): Promise<{ mailing: Mailing; addressees: Addressed[] }> {
  const { label, title, addressees } = await gather(admin, inbox, given.audience);
  function withReason({ subject, text }: MessageText, language: Language): MessageText {
    const { forms = [] } = (language === 'fr' && inbox.manifest?.french) || {};
    const english = inbox.siteForms.find(({ event }) => event?.title === title);
    const named = forms.find(({ name }) => name === english?.name)?.event?.title ?? title;
    return { subject, text: named ? `${text}\n\n${wordsIn(language, mailingWords).asRegistrant(named)}` : text };
  }
  // Widening the audience, or adding the French, leaves out those who have had the English.
  const scope = 'categories' in given.audience ? 'members' : [given.audience.kind, given.audience.list];
  const mailing: Mailing = {
    id: hashOf(JSON.stringify([scope, given.en.subject, given.en.text])).slice(0, 32),
    type: title === undefined ? 'general' : 'booking',
    audience: label,
    by: person.name,
    at: Date.now(),
    wording: { en: withReason(given.en, 'en'), fr: given.fr && withReason(given.fr, 'fr') },
    draft: given,
  };
  return { mailing, addressees };
}

async function summaryOf({ documents }: Store, mailing: Mailing): Promise<MailingSummary> {
  const { id, wording, audience, by, at, isPartial = false } = mailing;
  return { id, subject: wording.en.subject, audience, by, at, isPartial, progress: await progressOf(documents, id) };
}

export const mailingRoutes: Route[] = [
  endpoint('GET /api/mailings', 'owner', nothing, (_, { admin }) =>
    admin.submissions.use(async ({ store }) => {
      const latest = await store.documents.query(MAILINGS, { key: 'listed', descending: true, limit: MOST_LISTED });
      return Promise.all(latest.documents.map((mailing) => summaryOf(store, mailing)));
    }),
  ),

  endpoint('GET /api/mailing', 'owner', z.object({ id: z.string().max(200) }), ({ id }, { admin }) =>
    admin.submissions.use(async (inbox) => {
      const { store } = inbox;
      const mailing = await store.documents.get(MAILINGS, id);
      if (!mailing) throw new Refused(404, 'There is no such message. Each is kept for a year.');
      const copies = (await mailOf(store.documents, id)).map((mail) => ({
        id: mail.id,
        to: mail.values.to,
        state: stateOf(mail),
        isPossiblySent: Boolean(mail.refused && mail.possiblySent),
        reason: mail.failure,
      }));
      const details = { messages: messagesOf(inbox, mailing), draft: mailing.draft as Draft | undefined, copies };
      return { ...(await summaryOf(store, mailing)), ...details };
    }),
  ),

  endpoint('POST /api/mailings/preview', 'owner', draft, (input, { admin, person }) =>
    admin.submissions.use(async (inbox) => {
      const { mailing, addressees } = await prepare(admin, inbox, person, input);
      const haveIt = new Set((await mailOf(inbox.store.documents, mailing.id)).map(({ values }) => values.to));
      return {
        messages: messagesOf(inbox, mailing),
        addressees: addressees.map(({ submission, leftOut, ...who }) => ({
          ...who,
          leftOut: leftOut ?? (haveIt.has(who.to) ? 'has-it' : undefined),
        })),
      };
    }),
  ),

  endpoint('POST /api/mailings/test', 'owner', draft, (input, { admin, person }) =>
    admin.submissions.use(async (inbox) => {
      const { mailing } = await prepare(admin, inbox, person, input);
      const to = sameAddress(person.email);
      for (const lang of languagesOf(mailing)) {
        await queueMailing(inbox.store.documents, { ...mailing, id: randomUUID(), isTest: true }, [{ to, lang }]);
      }
      return { to };
    }),
  ),

  endpoint('POST /api/mailings', 'owner', draft, (input, { admin, person }) =>
    admin.submissions.use(async (inbox) => {
      const { mailing, addressees } = await prepare(admin, inbox, person, input);
      const recipients = addressees
        .filter(({ leftOut }) => !leftOut)
        .map(({ to, isFrench, submission }) => ({
          to,
          lang: isFrench ? ('fr' as const) : ('en' as const),
          submission,
        }));
      if (recipients.length === 0) throw new Refused(409, 'There is nobody to send this to.');
      return { id: mailing.id, queued: await queueMailing(inbox.store.documents, mailing, recipients) };
    }),
  ),

  endpoint('PUT /api/mailings/opt-out', 'owner', address.extend({ isOut: z.boolean() }), (input, { admin }) =>
    admin.submissions.inStore((store) => setOptOut(store, input.address, input.isOut, Date.now())),
  ),
];
