import * as z from 'zod';
import { FORM_NAME_PATTERN } from '../../runtime/shared/forms/endpoints.ts';
import { LISTING_CHANGES, MEMBER_DOCUMENTS } from '../../runtime/shared/members/firms.ts';
import { defineCollection, type Entry, type Finding } from '../kit/collection.ts';
import { flag } from '../kit/flags.ts';
import { RESERVED_FORM_NAMES } from '../specified-forms.ts';
import { unknownTaxes } from './billing.ts';
import { oneOf, text, wholeNumber } from './fields/basic.ts';
import { outsideLink } from './fields/contact.ts';
import { date } from './fields/dates.ts';
import { markdown } from './fields/files.ts';
import { attendees, bookingFindings, prices } from './form-booking.ts';
import { checkQuestions, questions } from './form-questions.ts';
import { jobs } from './jobs.ts';
import { members } from './members.ts';
import type { Settings } from './settings.ts';

const schema = z.object({
  title: text(120).describe('The heading above the form, and its name in the inbox.'),
  intro: markdown().optional().meta({ label: 'Introduction' }).describe('Anything to read before filling it in.'),
  fields: questions
    .meta({ label: 'Questions', itemLabel: 'Question' })
    .describe('Rewording one keeps its earlier answers.'),
  attendees: attendees
    .optional()
    .meta({ label: 'Group bookings' })
    .describe('Lets one person book for several. Each takes a place. Left blank, everyone signs up alone.'),
  closes: date()
    .optional()
    .meta({ label: 'Last day' })
    .describe('It closes at midnight in Toronto. Left blank, an event’s form closes after the event.'),
  capacity: wholeNumber()
    .optional()
    .meta({ label: 'Places' })
    .describe('Each person takes one. Blank is no limit. Lowering it takes nobody’s place away.'),
  waitingList: flag()
    .meta({ label: 'Keep a waiting list' })
    .describe('Once it is full, people queue, and the first in line gets any place that opens.'),
  prices,
  paymentLink: outsideLink()
    .optional()
    .describe('Where people pay once they have a place. This site takes no payments.'),
  becomes: oneOf([members.path, jobs.path], { [members.path]: 'A member', [jobs.path]: 'A job posting' })
    .optional()
    .meta({ advanced: true })
    .describe('What an owner can turn it into. A question named like one of that record’s fields fills it.'),
  button: text(40).optional().meta({ advanced: true }).describe('The words on its button, if not Register or Send.'),
  thanks: text(1000)
    .optional()
    .meta({ label: 'Thank-you message' })
    .describe('Shown once the form is sent, and in a registrant’s confirmation.'),
});

export type FormRecord = Entry<typeof schema>;

/** The first address is the sender's. */
export function asksForAddress({ fields }: FormRecord): boolean {
  return fields.find(({ type }) => type === 'email')?.required ?? false;
}

/** The first of its settings that only a registration has. */
export function registrationSetting(form: FormRecord): string | undefined {
  const settings = { ...form, prices: form.prices[0] };
  return (['capacity', 'prices', 'paymentLink', 'attendees'] as const).find((name) => settings[name] !== undefined);
}

/** What firms send through their own links is stored under these. */
const SENT_BY_FIRMS = [LISTING_CHANGES, MEMBER_DOCUMENTS];

function nameFindings({ slug, key }: FormRecord): Finding[] {
  const fix = { field: 'title', hint: key === slug ? 'Give this file another name.' : 'Change its key.' };
  if (RESERVED_FORM_NAMES.includes(key)) {
    return [{ ...fix, message: `The site has "${key}" already.`, formHint: 'Give the form another title.' }];
  }
  if (SENT_BY_FIRMS.includes(key)) {
    const message = `What members send through their own links is kept under "${key}" too, so the two would be mixed.`;
    return [{ ...fix, severity: 'warning', message, formHint: 'Duplicate the form, and delete this one.' }];
  }
  if (FORM_NAME_PATTERN.test(key)) return [];
  return [
    {
      ...fix,
      message: 'A form’s name may have 64 small letters, digits and hyphens at most.',
      formHint: 'Shorten the title.',
    },
  ];
}

function registrationFindings(form: FormRecord): Finding[] {
  if ((registrationSetting(form) || form.becomes) && !asksForAddress(form)) {
    return [
      {
        field: 'fields',
        message: form.becomes
          ? 'A form that becomes a record needs an e-mail address, to tell its sender what was decided.'
          : 'A form with places or prices needs an e-mail address, to hold the place and to confirm it.',
        hint: 'Add { label: Email, type: email, required: true } before any other e-mail question.',
        formHint: 'Add a question whose answer is an e-mail address, and tick "Must be answered".',
      },
    ];
  }
  if (!form.waitingList || form.capacity !== undefined) return [];
  return [
    {
      field: 'waitingList',
      message: 'Nobody would ever wait, since the places have no limit.',
      hint: 'Add a line like capacity: 120, or delete this one.',
      formHint: 'Say how many places there are, or untick this.',
    },
  ];
}

export function formPath({ slug }: Pick<FormRecord, 'slug'>): string {
  return `/fill-in/${slug}`;
}

const NAME = { label: 'Name', type: 'name', required: true };
const EMAIL = { label: 'Email', type: 'email', required: true };
const COMPANY = { label: 'Company' };

export const forms = defineCollection({
  path: 'forms',
  layout: 'yaml',
  noun: 'form',
  storedAs: 'form',
  reservedKeys: SENT_BY_FIRMS,
  section: 'Publishing',
  job: 'Build a form',
  starters: [
    { label: 'Event registration', values: { fields: [NAME, EMAIL, COMPANY] } },
    {
      label: 'Group booking with tickets',
      values: {
        fields: [NAME, EMAIL, COMPANY],
        attendees: { most: '4', fields: [NAME, { label: 'Ticket', type: 'ticket', required: true }] },
        prices: [{ label: 'Members' }],
      },
    },
    {
      label: 'Feedback',
      values: {
        fields: [
          { label: 'Your comments', type: 'paragraph', required: true },
          { ...NAME, required: false },
          { ...EMAIL, required: false },
        ],
      },
    },
  ],
  ownersOnly: true,
  schema,
  address: formPath,
  check: (form) => [
    ...nameFindings(form),
    ...checkQuestions(form.fields),
    ...registrationFindings(form),
    ...bookingFindings(form),
  ],
  checkWithSingles: (form, { settings }) =>
    settings
      ? form.prices.flatMap(({ tax }, index) =>
          unknownTaxes((settings as Settings).billing, tax, `prices.${index}.tax`),
        )
      : [],
});
