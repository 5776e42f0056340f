import * as z from 'zod';
import { CONSENT_MONTHS } from '../../runtime/shared/forms/retention.ts';
import type { Language } from '../../runtime/shared/text/language.ts';
import { defineCollection, type Entry, type Finding } from '../kit/collection.ts';
import { flag } from '../kit/flags.ts';
import { readAs, refuse } from '../kit/reading.ts';
import { billing, billingBeforeLaunch } from './billing.ts';
import { checkDues, dues, duesBeforeLaunch, reminders } from './dues.ts';
import { type Field, text, verbatim, wholeNumber } from './fields/basic.ts';
import { email, link, outsideLink, phone } from './fields/contact.ts';
import { image } from './fields/files.ts';
import { postalCode, province } from './fields/places.ts';
import { languageCode } from './language.ts';
import { USUAL_GRACE_DAYS } from './membership.ts';

const menuLink = z.object({
  label: text(60).describe('The words of the link.'),
  to: link().meta({ label: 'Leads to' }).describe('A page of this site, such as /join, or a whole address.'),
});

const menuItem = menuLink
  .extend({
    to: menuLink.shape.to.optional(),
    children: z
      .array(menuLink)
      .default([])
      .meta({ label: 'Drop-down menu', itemLabel: 'Link', identity: ['label', 'to'] })
      .describe('Links in a drop-down menu, in place of a link of its own.'),
  })
  .superRefine(({ to, children }, context) => {
    if (Boolean(to) === children.length > 0) {
      refuse(context, 'A menu item needs either a link of its own or a drop-down menu.', {
        hint: 'Give it "to" or "children", and not both.',
        formHint: 'Give it one of the two, and not both.',
      });
    }
  });

export type MenuLink = z.output<typeof menuLink>;
export type MenuItem = z.output<typeof menuItem>;

function origin(): Field<string> {
  return outsideLink().transform((typed, context) => {
    const address = new URL(typed);
    if (address.pathname === '/') return address.origin;
    const hint = `Type ${address.origin} here, and build with --base ${address.pathname}`;
    return refuse(context, `"${typed}" has a path after the site’s name.`, hint);
  });
}

function menu(description: string): z.ZodDefault<z.ZodArray<typeof menuLink>> {
  return z
    .array(menuLink)
    .default([])
    .meta({ itemLabel: 'Link', identity: ['label', 'to'] })
    .describe(description);
}

const MOST_MONTHS = 1200;

function months(label: string, description: string, least = 1): z.ZodOptional<Field<number>> {
  return wholeNumber()
    .superRefine((count, context) => {
      if (count >= least && count <= MOST_MONTHS) return;
      const hint = 'Type a number of months, or leave it blank to keep these until you erase them.';
      refuse(context, `This must be from ${least} to ${MOST_MONTHS} months.`, hint);
    })
    .optional()
    .meta({ label })
    .describe(description);
}

const schema = z.object({
  name: text().describe('The association’s full name.'),
  shortName: text(20).describe('Its initials.'),
  url: origin().meta({ label: 'Site address' }).describe('The site’s public address, such as https://www.example.com'),
  description: text().describe('One sentence about the association.'),
  languages: readAs({ as: 'words' }, z.array(languageCode()))
    .default([])
    .meta({
      label: 'Publish the site in French too',
      ticked: ['en', 'fr'],
      byHand: 'Type languages: [en, fr] for both.',
    })
    .describe('With French, every page is also under /fr. Without it, the site is in English alone.'),
  frenchReviewed: flag()
    .meta({ label: 'The French has been reviewed', advanced: true })
    .describe('The French that came with the site is model-written. Somebody fluent must read it before launch.'),
  logo: image()
    .optional()
    .meta({ byHand: 'Put the file beside site.yaml.' })
    .describe('Replaces the drawn mark and name in the header and footer. It is shown on white.'),
  sharePicture: image()
    .optional()
    .meta({ label: 'Picture for shared links', advanced: true })
    .describe('Shown with a link to any page that has no picture of its own. 1200 by 630 pixels suits most sites.'),
  contact: z
    .object({
      address: verbatim().describe('The street address.'),
      city: verbatim().describe('Such as Toronto.'),
      province: province().describe('Such as Ontario.'),
      postal: postalCode().meta({ label: 'Postal code' }).describe('Such as M5H 2N2.'),
      phone: phone().describe('The office’s phone number.'),
      email: email().describe('The office’s e-mail address.'),
      social: menu('The association’s social accounts.').meta({ label: 'Social media' }),
    })
    .describe('How to reach the office.'),
  navigation: z
    .object({
      top: menu('The thin bar at the very top.'),
      main: z
        .array(menuItem)
        .default([])
        .meta({ itemLabel: 'Menu item', identity: ['label', 'to'] })
        .describe('The main bar.'),
      footer: menu('The links at the foot of every page.'),
      radon: menu('The radon section’s own menu.'),
      drugOpioid: menu('The drug/opioid section’s own menu.').meta({ label: 'Drug/opioid' }),
    })
    .meta({ label: 'Menus' })
    .describe('The links that lead visitors around the site.'),
  synonyms: z
    .array(text().transform((line) => line.split(/[,;=]/).map((name) => name.trim())))
    .default([])
    .meta({ itemLabel: 'Group' })
    .describe('Words that the site search treats as one, with commas between them, such as: IAQ, indoor air quality'),
  membership: z
    .object({
      graceDays: wholeNumber()
        .superRefine((days, context) => {
          if (days > 730)
            refuse(context, 'This is more than 730 days, the limit.', 'Type a number of days, such as 30.');
        })
        .prefault(String(USUAL_GRACE_DAYS))
        .meta({ label: 'Grace period' })
        .describe('How many days a member stays on the site after its Paid Until date.'),
      dues,
      reminders,
    })
    .prefault({})
    .describe('What members pay, and when they lapse.'),
  billing: billing.optional().describe('What invoices say. With this left blank, nothing is invoiced.'),
  forms: z
    .object({
      apiBase: outsideLink()
        .transform((address) => address.replace(/\/?$/, '/'))
        .optional()
        .meta({ label: 'Form server', advanced: true })
        .describe('The form server’s address, when it is not this site’s own.'),
      consent: text(1000).describe('What a subscriber agrees to. The office’s address is added to it.'),
    })
    .describe('Settings for the four forms.'),
  retention: z
    .object({
      contact: months('Messages', 'Months after a message is sent.'),
      newsletter: months(
        'Former subscribers',
        `Months after someone unsubscribes: at least ${CONSENT_MONTHS}, as the record proves their consent.`,
        CONSENT_MONTHS,
      ),
      guidelines: months('Guideline requests', 'Months after a request is sent.'),
      registrations: months('Registrations', 'Months after signing up. A place is kept until its event is over.'),
      otherForms: months('Other forms', 'Months after any other form is sent, the Ottawa chapter’s included.'),
    })
    .prefault({})
    .meta({ label: 'How long submissions are kept' })
    .describe('Older ones are erased for good each night, and the privacy page says so. A blank erases nothing.'),
  firebase: z
    .object({
      apiKey: verbatim().meta({ label: 'API key' }).describe('The web app’s public key.'),
      projectId: verbatim().describe('The Firebase project’s id.'),
      appId: verbatim().optional().describe('The web app’s id.'),
      emulator: verbatim().optional().describe('For trials only: a Firestore emulator, as host:port.'),
    })
    .optional()
    .meta({ advanced: true })
    .describe('Set this only when the site is hosted on Firebase.'),
  maps: z
    .object({
      googleKey: verbatim().optional().describe('A Google Maps browser key. With none, the map uses Leaflet.'),
      tiles: outsideLink()
        .default('https://tile.openstreetmap.org/{z}/{x}/{y}.png')
        .describe('Where Leaflet gets its map tiles.'),
      attribution: text().default('© OpenStreetMap contributors').describe('The credit that the tiles require.'),
    })
    .prefault({})
    .meta({ advanced: true })
    .describe('Settings for the member maps.'),
});

export type Settings = Entry<typeof schema>;

export function languagesOf({ languages }: Settings): Language[] {
  return languages.includes('fr') ? ['en', 'fr'] : ['en'];
}

function beforeLaunch({ firebase, languages, frenchReviewed, billing, membership }: Settings): Finding[] {
  const emulator = {
    field: 'firebase.emulator',
    message: 'An emulator is for trials only: what visitors send would never arrive.',
    hint: 'Delete this line.',
    formHint: 'Clear it.',
  };
  const unreviewed = {
    field: 'frenchReviewed',
    message: 'The French that came with the site is model-written, and nobody has reviewed it.',
    hint: 'Have somebody fluent read the French pages, forms and mail, then add the line frenchReviewed: true',
    formHint: 'Have somebody fluent read the French pages, forms and mail, then tick this.',
  };
  return [
    ...(firebase?.emulator ? [emulator] : []),
    ...(languages.includes('fr') && !frenchReviewed ? [unreviewed] : []),
    ...billingBeforeLaunch(billing),
    ...duesBeforeLaunch(membership.dues),
  ];
}

export const settings = defineCollection({
  path: 'site',
  layout: 'single',
  noun: 'settings',
  label: 'Contact details and menus',
  section: 'Site',
  job: 'Contact details',
  ownersOnly: true,
  address: () => '/contact-us',
  languages: languagesOf,
  check: ({ membership, billing }) => checkDues(membership.dues, billing),
  beforeLaunch,
  schema,
});
