import * as z from 'zod';
import { defineCollection, type Entry, type Finding } from '../kit/collection.ts';
import { flag } from '../kit/flags.ts';
import { attachedForm, verbatim, wholeNumber } from './fields/basic.ts';
import { link, outsideLink } from './fields/contact.ts';
import { image, pictureFields } from './fields/files.ts';
import { formerly } from './fields/old-address.ts';
import { occasionRules, occasionSchema } from './occasion.ts';

const sponsor = z.object({
  name: verbatim(120).describe('The sponsor’s name.'),
  logo: image().optional().describe('Shown with the sponsor’s name.'),
  website: outsideLink().optional().describe('Its website’s whole address.'),
});

const schema = occasionSchema.extend({
  link: link().optional().describe('Where to sign up or read more: a page of this site, or a whole address.'),
  form: attachedForm(
    'For registering on its page. Each event needs its own: an owner builds or duplicates one under Forms.',
  ),
  remindDaysBefore: wholeNumber()
    .optional()
    .meta({ label: 'Days before to send a reminder' })
    .describe('Those who hold places get one e-mail, this many days before it starts. Blank sends none.'),
  cancelled: flag().describe('Says so on its page and in calendars, and closes its form.'),
  ...pictureFields,
  sponsors: z.array(sponsor).default([]).meta({ itemLabel: 'Sponsor' }).describe('Thanked on its page, in this order.'),
  formerly: formerly(),
});

export type EventRecord = Entry<typeof schema>;

export function eventPath({ slug }: Pick<EventRecord, 'slug'>): string {
  return `/events/${slug}`;
}

const MOST_DAYS_BEFORE = 60;

function checkReminder({ remindDaysBefore: days, form }: EventRecord): Finding[] {
  const field = 'remindDaysBefore';
  if (days === undefined) return [];
  if (days < 1 || days > MOST_DAYS_BEFORE) {
    const message = `A reminder goes from 1 to ${MOST_DAYS_BEFORE} days before.`;
    return [{ field, message, hint: 'Give such a number, or none for no reminder.' }];
  }
  if (form) return [];
  const message = 'Nobody would be reminded, since the event has no form.';
  return [{ severity: 'warning', field, message, hint: 'Give it a form to register with, or remove the number.' }];
}

export const events = defineCollection({
  path: 'events',
  layout: 'markdown',
  noun: 'event',
  storedAs: 'event',
  section: 'Publishing',
  job: 'Add an event',
  body: { label: 'Details', after: 'place' },
  address: eventPath,
  schema,
  ...occasionRules,
  check: (event) => [...occasionRules.check(event), ...checkReminder(event)],
  // Two events with one form would share its places.
  identity: (event) => ({ ...occasionRules.identity(event), form: event.form }),
});
