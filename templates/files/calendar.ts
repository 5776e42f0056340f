import ical, { type ICalEventData } from 'ical-generator';
import { absoluteUrl } from '../absolute-url.ts';
import type { Occasion } from '../collections/occasion.ts';
import type { SiteFile } from '../kit/site.ts';
import type { SiteBuild } from '../page-context.ts';
import { torontoTime } from '../pages/calendar/times.ts';

export const FEED_PATH = '/calendar.ics';

const DAY_SECONDS = 24 * 60 * 60;
const PAGES = { event: '/news-events', meeting: '/board-meeting-dates' };

export type OccasionKind = keyof typeof PAGES;

/** Its anchor on its page, its calendar file's name and the start of its id in a calendar. */
export function occasionId(kind: OccasionKind, { slug }: Occasion): string {
  return `${kind}-${slug}`;
}

/** Instants, which the library writes in UTC. Its own `timezone` option depends on the machine's zone. */
function span({ date, start, end }: Occasion): Pick<ICalEventData, 'start' | 'end' | 'allDay'> {
  if (start && end) return { start: new Date(torontoTime(date, start)), end: new Date(torontoTime(date, end)) };
  return { allDay: true, start: new Date(date), end: new Date(Date.parse(date) + DAY_SECONDS * 1000) };
}

function entry(build: SiteBuild, kind: OccasionKind, occasion: Occasion): ICalEventData {
  const { shortName, url } = build.content.settings;
  return {
    // The library's defaults are a random id and the clock, which would change the file in every build.
    id: `${occasionId(kind, occasion)}@${new URL(url).hostname}`,
    stamp: new Date(occasion.date),
    ...span(occasion),
    summary: `${shortName}: ${occasion.title}${occasion.sample ? ' (sample)' : ''}`,
    description: occasion.body.text || null,
    location: occasion.place,
    url: absoluteUrl(build, PAGES[kind]),
  };
}

function calendar(build: SiteBuild, data: Parameters<typeof ical>[0]): string {
  const prodId = { company: build.content.settings.shortName, product: 'Website', language: 'EN' };
  return `${ical({ prodId, ...data })}\r\n`;
}

/** It has no calendar name, which would make some programs open a new calendar instead of adding to one. */
export function occasionFile(build: SiteBuild, kind: OccasionKind, occasion: Occasion): SiteFile {
  return {
    path: `/calendar/${occasionId(kind, occasion)}.ics`,
    body: calendar(build, { events: [entry(build, kind, occasion)] }),
  };
}

/** Past dates stay in the feed: dropping one would erase it from subscribers' calendars. */
export function calendarFiles(build: SiteBuild): SiteFile[] {
  const { meetings, events, settings } = build.content;
  const all = [
    ...meetings.map((meeting) => ['meeting', meeting] as const),
    ...events.map((event) => ['event', event] as const),
  ];
  const feed = calendar(build, {
    name: `${settings.shortName} events and board meetings`,
    ttl: DAY_SECONDS,
    events: all.map(([kind, occasion]) => entry(build, kind, occasion)),
  });
  return [{ path: FEED_PATH, body: feed }, ...all.map(([kind, occasion]) => occasionFile(build, kind, occasion))];
}
