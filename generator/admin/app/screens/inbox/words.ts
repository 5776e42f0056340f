import { canReplyTo } from '../../../../../runtime/shared/forms/address.ts';
import { mailtoHref } from '../../../../../runtime/shared/links/contact.ts';
import { formatDate } from '../../../../../runtime/shared/text/dates.ts';
import { counted } from '../../../../../runtime/shared/text/language.ts';
import type { Entry, InboxPlaces, Period } from '../../../api/inbox.ts';

/** Windows cuts a longer mailto: link short, or opens nothing. */
const LONGEST_LINK = 1900;

export const PROPOSAL_STATES = {
  waiting: { label: 'To decide', tone: 'attention' },
  'more-asked': { label: 'More asked', tone: 'neutral' },
  declined: { label: 'Declined', tone: 'neutral' },
  accepted: { label: 'Accepted', tone: 'attention' },
  published: { label: 'Published', tone: 'good' },
} as const;

export function figure(count: number): string {
  return count.toLocaleString('en-CA');
}

export function senderOf({ name, email }: Entry): string {
  return name || email || 'No name given';
}

/** The answers that the sender's name and address do not already show, in today's wording. */
export function otherAnswers({ reworded: answers, name, email, isSubscribed }: Entry): Entry['answers'] {
  const shown = (type: string, text: string): boolean => ({ name, email })[type] === text;
  // A subscription's hidden answer is the wording of the consent, the same for everybody.
  const untyped = isSubscribed === undefined ? ['page'] : ['page', 'hidden'];
  return answers.filter(({ type, text }) => text && !untyped.includes(type) && !shown(type, text));
}

/** A bare "Yes" or "4" means nothing without its question. */
export function gistOf(answers: Entry['answers']): string {
  return answers
    .filter(({ type, text }) => type !== 'checkbox' || text === 'Yes')
    .map(({ type, label, text }) => (type === 'checkbox' ? label : type === 'number' ? `${label}: ${text}` : text))
    .join(' · ');
}

/** The line under a sender's name. */
export function summaryOf(entry: Entry): string {
  const { attendees = [], isGroup, email } = entry;
  const people = isGroup && counted('en', attendees.length, 'person', 'people');
  const names = isGroup ? attendees.flatMap(({ name }) => name || []).join(', ') : gistOf(attendees[0]?.answers ?? []);
  return [people, gistOf(otherAnswers(entry)), names].filter(Boolean).join(' · ') || email;
}

export function placesInWords({ capacity, confirmed, waiting }: InboxPlaces): string {
  const taken = capacity === undefined ? figure(confirmed) : `${figure(confirmed)} of ${figure(capacity)}`;
  return `${taken} confirmed${waiting > 0 ? `, ${figure(waiting)} waiting` : ''}`;
}

export function periodInWords({ from, to }: Period): string {
  if (from && to) return `${formatDate(from)} to ${formatDate(to)}`;
  if (from) return `Since ${formatDate(from)}`;
  return to ? `Up to ${formatDate(to)}` : 'All time';
}

/** Opens the office's own mail program, with the message quoted where it fits. */
export function replyHref({ email, form, answers }: Entry): string | undefined {
  if (!canReplyTo(email)) return undefined;
  const bare = `${mailtoHref(email)}?subject=${encodeURIComponent(`Re: ${form}`)}`;
  const lines = answers.flatMap(({ type, text }) => (type === 'paragraph' && text ? text.split('\n') : []));
  const quoting = `${bare}&body=${encodeURIComponent(['', '', ...lines.map((line) => `> ${line}`)].join('\r\n'))}`;
  return lines.length > 0 && quoting.length <= LONGEST_LINK ? quoting : bare;
}
