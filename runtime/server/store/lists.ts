// A form has one list of places for each event that it has been on, known by that event's key.
import { isDeepStrictEqual } from 'node:util';
import type { Form } from '../../shared/forms/form.ts';
import type { Asked } from '../../shared/forms/questions.ts';
import { dateInToronto } from '../../shared/text/time-zones.ts';
import { remembering } from './kinds.ts';
import type { Limits, Places, StoredForm, Submission } from './types.ts';

/** Nothing for a form that gives no places. */
export function limitsOf({ registration, event, absentEvent }: Form): Limits | undefined {
  if (!registration) return undefined;
  const { capacity, waitingList } = registration;
  const { key, lastDay } = event ?? absentEvent ?? {};
  const atEvent = key && { event: { key, title: event?.title, facts: event?.facts } };
  return { capacity, waitingList, lastDay, ...atEvent, ...(absentEvent && { offSite: true }) };
}

export function isOver({ lastDay }: Limits, now: number): boolean {
  return lastDay !== undefined && lastDay < dateInToronto(new Date(now));
}

/** The present one first. */
export function listsOf({ places, earlier = [] }: Pick<StoredForm, 'places' | 'earlier'> = {}): Places[] {
  return places ? [places, ...earlier] : [];
}

export function isOn({ list }: Places, { place }: Submission): boolean {
  return place !== undefined && place.list === list;
}

/** The list that these limits are for. Nothing, when it is still to be started. */
export function listFor(form: StoredForm | undefined, limits: Limits, now: number): Places | undefined {
  const [present] = listsOf(form);
  if (!present || (limits.offSite && !limits.event)) return present;
  const atEvent = listsOf(form).find(({ event }) => event?.key === limits.event?.key);
  if (atEvent || present.event) return atEvent;
  // A list with no event's key, such as one of store version 2, joins its form's event unless its own day is past.
  return isOver(present, now) && present.lastDay !== limits.lastDay ? undefined : present;
}

export function withLimits(
  known: StoredForm | undefined,
  kind: string,
  asked: Asked,
  limits: Limits,
  now: number,
): StoredForm & { places: Places } {
  const [lists, same] = [listsOf(known), listFor(known, limits, now)];
  const { list, confirmed, waiting, turns } = same ?? { list: lists.length, confirmed: 0, waiting: 0, turns: 0 };
  // The title and the day outlast the event's page, or deleting an old event would start promotions to it again.
  const { capacity, waitingList, lastDay = same?.lastDay, offSite } = limits;
  const event = limits.event?.title ? limits.event : (same?.event ?? limits.event);
  const places = { list: list || undefined, event, lastDay, capacity, waitingList, offSite, confirmed, waiting, turns };
  const isNew = event?.facts && !same?.knownAs?.some((facts) => isDeepStrictEqual(facts, event.facts));
  const knownAs = isNew ? [...(same?.knownAs ?? []), event.facts] : same?.knownAs;
  const earlier = lists.filter((each) => each !== same).map((each) => ({ ...each, offSite: true }));
  // As it will be read back, so that no change means no write.
  return JSON.parse(JSON.stringify({ ...remembering(known, kind, asked), places: { ...places, knownAs }, earlier }));
}
