// From a file in content/forms/ to the form that the page, the browser and the server share.
import { FORMS_FOLDER } from '../../runtime/shared/forms/endpoints.ts';
import type { Form, FormEvent, FormField } from '../../runtime/shared/forms/form.ts';
import { occasionFile } from '../calendar/ics.ts';
import { formatDays, formatHours } from '../calendar/times.ts';
import { type EventRecord, eventPath } from '../collections/events.ts';
import { nameOf } from '../collections/form-questions.ts';
import { asksForAddress, type FormRecord, formPath, registrationSetting } from '../collections/forms.ts';
import type { Content } from '../collections/index.ts';
import { newsPath } from '../collections/news.ts';
import { lastDayOf } from '../collections/occasion.ts';
import type { SiteBuild } from '../page-context.ts';

/** It only has to tell one wording from the next, so a small hash will do. */
function editionOf(fields: readonly FormField[]): string {
  const wording = JSON.stringify(fields.map(({ name, label, type }) => [name, label, type]));
  return [...wording].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 2 ** 32, 0).toString(36);
}

function eventOf({ events }: Content, { slug }: FormRecord): EventRecord | undefined {
  return events.find((event) => event.form === slug);
}

export function contentForm(content: Content, record: FormRecord): Form {
  const { slug, title, capacity, waitingList, prices, paymentLink } = record;
  const event = eventOf(content, record);
  const holdsPlaces = Boolean(registrationSetting(record) || (event && asksForAddress(record)));
  const fields = record.fields.map((question, index) => ({ ...question, name: nameOf(question, index) }));
  return {
    name: slug,
    endpoint: `${FORMS_FOLDER}/${slug}`,
    title,
    fields,
    button: record.button ?? (holdsPlaces ? 'Register' : 'Send'),
    thanks: record.thanks ?? (holdsPlaces ? 'Thank you for registering.' : 'Thank you. We have your answers.'),
    editable: true,
    edition: editionOf(fields),
    closes: record.closes ?? (holdsPlaces && event ? lastDayOf(event) : undefined),
    registration: holdsPlaces ? { capacity, waitingList, prices, paymentLink } : undefined,
  };
}

function formEvent(build: SiteBuild, record: FormRecord): FormEvent | undefined {
  const event = eventOf(build.content, record);
  return (
    event && {
      title: event.title,
      when: event.start ? `${formatDays(event)}, ${formatHours(event)}` : formatDays(event),
      lastDay: lastDayOf(event),
      place: event.place,
      calendar: occasionFile(build, 'event', event).body,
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
    ...contentForm(build.content, record),
    event: formEvent(build, record),
    page: build.url(pageOf(build.content, record)),
  }));
}
