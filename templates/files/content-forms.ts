// From a file in content/forms/ to the form that the page, the browser and the server share.

import { toCents } from '../../runtime/shared/billing/money.ts';
import { FORMS_FOLDER } from '../../runtime/shared/forms/endpoints.ts';
import type { AbsentEvent, Form, FormEvent, FormField } from '../../runtime/shared/forms/form.ts';
import { type Party, withTickets } from '../../runtime/shared/forms/party.ts';
import { addDays } from '../../runtime/shared/text/dates.ts';
import { type Language, wordsIn } from '../../runtime/shared/text/language.ts';
import { occasionFile } from '../calendar/ics.ts';
import { formatDays, formatHours, spanOf } from '../calendar/times.ts';
import { taxesNamed } from '../collections/billing.ts';
import { type EventRecord, eventPath, events } from '../collections/events.ts';
import { asksForAddress, type FormRecord, formPath, registrationSetting } from '../collections/forms.ts';
import type { Content } from '../collections/index.ts';
import { newsPath } from '../collections/news.ts';
import { lastDayOf } from '../collections/occasion.ts';
import type { RecordFacts } from '../kit/collection.ts';
import { standingOn } from '../kit/schedule.ts';
import type { SiteBuild } from '../page-context.ts';
import { formPageWords } from '../words/forms.tsx';

/** In characters. A whole party is one stored document, which Firestore limits. */
const LONG_ANSWER_EACH = 500;

/** It only has to tell one wording or price from the next, so a small hash will do. */
function editionOf(fields: readonly FormField[], party: Party | undefined): string {
  const questions = [...fields, ...(party?.fields ?? [])].map(({ name, label, type }) => [name, label, type]);
  const wording = JSON.stringify([...questions, ...(party?.tickets ?? [])]);
  return [...wording].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 2 ** 32, 0).toString(36);
}

function fieldsIn(language: Language, questions: readonly FormField[]): FormField[] {
  return questions.map((field) =>
    language === 'fr' && field.type === 'number' ? { ...field, decimalComma: true } : field,
  );
}

function partyOf({ content, language }: SiteBuild, { fields, attendees, prices }: FormRecord): Party | undefined {
  const ticketQuestions = (attendees?.fields ?? fields).filter(({ type }) => type === 'ticket');
  const tickets = (ticketQuestions.length > 0 ? prices : []).map(({ value, label, amount, tax }) => ({
    value,
    label,
    cents: toCents(amount),
    taxes: taxesNamed(content.settings.billing, tax),
  }));
  if (attendees) {
    const each = attendees.fields.map((field) =>
      field.type === 'paragraph' ? { ...field, limit: LONG_ANSWER_EACH } : field,
    );
    return withTickets({ most: attendees.most, fields: fieldsIn(language, each) }, tickets);
  }
  return tickets.length > 0 ? withTickets({ most: 1, fields: ticketQuestions, isSender: true }, tickets) : undefined;
}

function eventOf(content: Content, { slug }: FormRecord): EventRecord | undefined {
  return content.events.find((event) => event.form === slug);
}

/** The form's event, when this build leaves it out or it is cancelled. */
function absentEventOf({ content, today }: SiteBuild, record: FormRecord): AbsentEvent | undefined {
  const event = eventOf(content, record);
  if (event) return event.cancelled ? { why: 'cancelled', key: event.key, lastDay: lastDayOf(event) } : undefined;
  const named = record.namedBy?.find(({ collection }) => collection === events.path);
  if (!named) return undefined;
  const standing = standingOn(named.entry, today);
  return {
    why: standing === 'live' ? 'draft' : standing,
    key: named.entry.key,
    lastDay: lastDayOf(named.entry as EventRecord),
  };
}

/** The earliest of its own last day, its event's, and the day on which its event leaves the site. */
function closingOf({ closes }: FormRecord, event: EventRecord | undefined): Pick<Form, 'closes' | 'closesAs'> {
  const days = [
    { closes: event && lastDayOf(event), closesAs: 'over' as const },
    { closes },
    { closes: event?.lastDay?.day, closesAs: 'expired' as const },
  ].filter((day) => day.closes);
  return days.find((day) => days.every((other) => String(day.closes) <= String(other.closes))) ?? {};
}

/** What these records leave untranslated. */
export function englishIn(language: Language, ...records: (RecordFacts | undefined)[]): string[] | undefined {
  return language === 'en' ? undefined : records.flatMap((record) => record?.french?.untranslated ?? []);
}

export function contentForm(build: SiteBuild, record: FormRecord): Form {
  const { key, title, fields, capacity, waitingList, paymentLink } = record;
  const party = partyOf(build, record);
  const prices = record.prices.map(({ label, amount }) => ({ label, amount }));
  const event = eventOf(build.content, record);
  const absentEvent = absentEventOf(build, record);
  const holdsPlaces = Boolean(registrationSetting(record) || ((event || absentEvent) && asksForAddress(record)));
  const usual = wordsIn(build.language, formPageWords)[holdsPlaces ? 'registration' : 'other'];
  return {
    name: key,
    endpoint: `${FORMS_FOLDER}/${key}`,
    title,
    fields: fieldsIn(build.language, fields).map((field) => (field.type === 'ticket' && party?.fields[0]) || field),
    party,
    english: englishIn(build.language, record),
    button: record.button ?? usual.button,
    thanks: record.thanks ?? usual.thanks,
    editable: true,
    becomes: record.becomes,
    edition: editionOf(fields, party),
    ...closingOf(record, holdsPlaces ? event : undefined),
    absentEvent: holdsPlaces || event?.cancelled ? absentEvent : undefined,
    standsAlone: (!record.namedBy?.length && asksForAddress(record)) || undefined,
    registration: holdsPlaces ? { capacity, waitingList, prices, paymentLink } : undefined,
  };
}

function formEvent(build: SiteBuild, record: FormRecord): FormEvent | undefined {
  const event = eventOf(build.content, record);
  return (
    event && {
      key: event.key,
      title: event.title,
      when: event.start
        ? `${formatDays(event, build.language)}, ${formatHours(event, build.language)}`
        : formatDays(event, build.language),
      lastDay: lastDayOf(event),
      place: event.place,
      calendar: occasionFile(build, 'event', event).body,
      facts: { span: Object.values(spanOf(event)).join('/'), place: event.place ?? '', cancelled: event.cancelled },
      reminder: event.remindDaysBefore
        ? { from: addDays(event.date, -event.remindDaysBefore), to: addDays(event.date, -1) }
        : undefined,
    }
  );
}

function pageOf(content: Content, record: FormRecord): string {
  const event = eventOf(content, record);
  const item = content.news.find(({ form }) => form === record.slug);
  const page = content.pages.find(({ form }) => form === record.slug);
  return event ? eventPath(event) : item ? newsPath(item) : page ? `/${page.slug}` : formPath(record);
}

/** With what the server's pages and mail say of it, which a browser is not sent. */
export function servedForms(build: SiteBuild): Form[] {
  return build.content.forms.map((record) => ({
    ...contentForm(build, record),
    english: englishIn(build.language, record, eventOf(build.content, record)),
    event: formEvent(build, record),
    page: build.url(pageOf(build.content, record)),
  }));
}
