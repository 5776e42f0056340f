// What an event's registrants are told: that it has changed, and that it is near.
import { canReplyTo } from '../../shared/forms/address.ts';
import type { Form, FormEvent } from '../../shared/forms/form.ts';
import type { FormManifest } from '../../shared/forms/manifest.ts';
import { revisedAt } from '../../shared/text/calendar-revision.ts';
import { type Language, wordsIn } from '../../shared/text/language.ts';
import { dateInToronto, zonedTime } from '../../shared/text/time-zones.ts';
import { mailingWords } from '../../words/mailing.ts';
import { emailOf } from '../store/kinds.ts';
import { limitsOf } from '../store/lists.ts';
import { MAILINGS, type Mailing, queueMailing, type Recipient, type Wording } from '../store/mailings.ts';
import { holdsPlace } from '../store/places.ts';
import type { Places, Store, Submission } from '../store/store.ts';

const MORNING = '09:00';

export type EventForm = Form & { event: FormEvent };

/** An owner's own words, which follow the event's details. French readers get the English when there is no French. */
export type Note = Partial<Record<Language, string | undefined>>;

export function eventForms({ forms }: FormManifest): EventForm[] {
  return forms.filter((form): form is EventForm => Boolean(form.event && form.registration));
}

/** The list for the form's present event. Nothing, when nobody can have signed up for it. */
export function presentList(store: Store, form: EventForm, now: number): Promise<Places | undefined> {
  return store.places(form.name, limitsOf(form), now);
}

/** Those who hold a place or wait for one. */
export async function signUpsOn(store: Store, kind: string, list = 0): Promise<Submission[]> {
  return store.list(kind, { list, where: holdsPlace });
}

/** Nothing for somebody whom no mail could reach, such as one whom the office added with a name alone. */
export function recipientOf(signUp: Submission): Recipient | undefined {
  const to = emailOf(signUp);
  return canReplyTo(to) ? { to, lang: signUp.lang ?? 'en', submission: signUp } : undefined;
}

export function eventWording(
  manifest: FormManifest,
  kind: string,
  notice: 'changed' | 'cancelled' | 'reminder',
  now: number,
  note: Note = {},
): Mailing['wording'] {
  function wordedIn({ language, origin, forms }: FormManifest): Wording {
    const { event, page } = forms.find(({ name }) => name === kind) as EventForm;
    const words = wordsIn(language, mailingWords)[notice];
    const paragraphs = [
      words.text,
      [event.title, event.when, event.place, page && origin + page].filter(Boolean).join('\n'),
      note[language] || note.en,
      'calendar' in words && words.calendar,
    ];
    const text = paragraphs.filter(Boolean).join('\n\n');
    return { subject: words.subject(event.title), text, calendar: revisedAt(event.calendar, now) };
  }
  return { en: wordedIn(manifest), fr: manifest.french && wordedIn(manifest.french) };
}

/** Its id has the event's day, so any number of servers queue one between them, and a new day gets another. */
export async function queueEventReminders(store: Store, manifest: FormManifest, now: number): Promise<void> {
  const today = dateInToronto(new Date(now));
  if (now < Date.parse(zonedTime(today, MORNING))) return;
  for (const form of eventForms(manifest)) {
    const { reminder, facts, title } = form.event;
    if (!reminder || facts.cancelled || today < reminder.from || today > reminder.to) continue;
    const places = await presentList(store, form, now);
    const id = `reminder_${form.name}_${places?.list ?? 0}_${reminder.to}`;
    const known = await store.documents.get(MAILINGS, id);
    if (!places?.confirmed || (known && !known.isPartial)) continue;
    const holders = await store.list(form.name, { list: places.list ?? 0, status: 'confirmed' });
    const wording = eventWording(manifest, form.name, 'reminder', now);
    const mailing: Mailing = {
      id,
      type: 'eventReminder',
      audience: `Registrants of ${title}`,
      at: now,
      wording,
      facts,
    };
    await queueMailing(
      store.documents,
      mailing,
      holders.flatMap((holder) => recipientOf(holder) ?? []),
    );
  }
}
