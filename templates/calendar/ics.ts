import ical, { foldLines, type ICalEventData, ICalEventStatus } from 'ical-generator';
import { sequenceAt } from '../../runtime/shared/text/calendar-revision.ts';
import { LANGUAGE_TAGS, wordsIn } from '../../runtime/shared/text/language.ts';
import { zonedTime } from '../../runtime/shared/text/time-zones.ts';
import { eventPath } from '../collections/events.ts';
import { firstSlug } from '../collections/fields/old-address.ts';
import type { Occasion } from '../collections/occasion.ts';
import type { RichNode } from '../kit/assets.ts';
import { lazyFile } from '../kit/remembered.ts';
import { listMarker, plainText } from '../kit/rich-text.ts';
import type { SiteFile } from '../kit/site.ts';
import { absoluteUrl, type SiteBuild } from '../page-context.ts';
import { calendarWords } from '../words/calendar.tsx';
import { DAY_MS, spanOf } from './times.ts';

const AFTER: Record<string, string> = { br: '\n', tr: '\n', th: ' ', td: ' ' };
const BLOCK = /^(p|h\d|blockquote|pre|table)$/;

/** Text for a calendar, which shows no markup: paragraphs and lists stay apart, and a link gives its whole address. */
export function textWithLinks(build: SiteBuild, nodes: readonly RichNode[], pagePath: string): string {
  function listOf(items: readonly RichNode[], firstNumber: number | undefined, style?: string): string {
    const lines = items
      .filter((item) => typeof item !== 'string')
      .map((item, index) => {
        const marker = firstNumber === undefined ? '- ' : `${listMarker(firstNumber + index, style)} `;
        return (
          marker +
          textOf(item)
            .trim()
            .replace(/\n+/g, `\n${' '.repeat(marker.length)}`)
        );
      });
    return `\n${lines.join('\n')}\n\n`;
  }

  function textOf(node: RichNode): string {
    if (typeof node === 'string') return node.replaceAll('\n', ' ');
    if (node.kind === 'image') return '';
    if (node.kind === 'element') {
      if (node.tag === 'ul') return listOf(node.children, undefined);
      if (node.tag === 'ol') return listOf(node.children, node.start ?? 1, node.marker);
      const after = AFTER[node.tag] ?? (BLOCK.test(node.tag) ? '\n\n' : '');
      return node.children.map(textOf).join('') + after;
    }
    const to = node.kind === 'link' ? node.to : node.file.path;
    const address = absoluteUrl(build, to.startsWith('#') ? pagePath + to : to).replace(/^(mailto|tel):/, '');
    const words = plainText(node.children);
    return [address, to].includes(words) ? address : `${words} (${address})`;
  }
  return nodes
    .map(textOf)
    .join('')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

export const FEED_PATH = '/calendar.ics';

export type OccasionKind = 'event' | 'meeting';

/** Its anchor on its page, its calendar file's name and the start of its id in a calendar. */
export function occasionId(kind: OccasionKind, { slug }: Pick<Occasion, 'slug'>): string {
  return `${kind}-${slug}`;
}

function occasionFilePath(kind: OccasionKind, occasion: Occasion): string {
  return `/calendar/${occasionId(kind, occasion)}.ics`;
}

/** Instants, which the library writes in UTC. Its own `timezone` option depends on the machine's zone. */
function span(occasion: Occasion): Pick<ICalEventData, 'start' | 'end' | 'allDay'> {
  const { from, to } = spanOf(occasion);
  if (occasion.start) return { start: new Date(from), end: new Date(to) };
  return { allDay: true, start: new Date(from), end: new Date(Date.parse(to) + DAY_MS) };
}

function entry(build: SiteBuild, kind: OccasionKind, occasion: Occasion): ICalEventData {
  const { shortName, url } = build.content.settings;
  const words = wordsIn(build.language, calendarWords);
  const page = kind === 'event' ? eventPath(occasion) : '/board-meeting-dates';
  const title = occasion.sample ? words.sample(occasion.title) : occasion.title;
  return {
    // The library's default is a random id, which would add the entry again each time.
    id: `${occasionId(kind, { slug: firstSlug(occasion, eventPath) })}@${new URL(url).hostname}`,
    stamp: new Date(build.today),
    sequence: sequenceAt(Date.parse(zonedTime(build.today, '00:00'))),
    status: occasion.cancelled ? ICalEventStatus.CANCELLED : null,
    ...span(occasion),
    // Not every calendar shows the status.
    summary: words.entry(shortName, occasion.cancelled ? words.cancelledEntry(title) : title),
    description: textWithLinks(build, occasion.body.nodes, page) || null,
    location: occasion.place,
    url: absoluteUrl(build, page),
  };
}

/** The library has no word for a property's language, so the lines that are not translated get theirs afterwards. */
function markEnglish(written: string, { title, place = '', body, french }: Occasion): string {
  const english = {
    SUMMARY: french?.untranslated.includes(title),
    LOCATION: french?.untranslated.includes(place),
    DESCRIPTION: body.lang,
  };
  return written.replace(
    /^(SUMMARY|LOCATION|DESCRIPTION)(:.*(?:\r\n .*)*)/gm,
    (whole, name: keyof typeof english, rest: string) =>
      english[name] ? foldLines(`${name};LANGUAGE=${LANGUAGE_TAGS.en}${rest.replaceAll('\r\n ', '')}`) : whole,
  );
}

function calendar(
  build: SiteBuild,
  dates: (readonly [OccasionKind, Occasion])[],
  feed?: { name: string; ttl: number },
): string {
  const prodId = {
    company: build.content.settings.shortName,
    product: 'Website',
    language: build.language.toUpperCase(),
  };
  const written = `${ical({ prodId, ...feed, events: dates.map((date) => entry(build, ...date)) })}\r\n`;
  if (build.language === 'en') return written;
  const [head, ...events] = written.split(/^(?=BEGIN:VEVENT\r)/m);
  return head + dates.map(([, occasion], at) => markEnglish(events[at] ?? '', occasion)).join('');
}

/** It has no calendar name, which would make some programs open a new calendar instead of adding to one. */
export function occasionFile(build: SiteBuild, kind: OccasionKind, occasion: Occasion): SiteFile {
  return lazyFile(occasionFilePath(kind, occasion), () => calendar(build, [[kind, occasion]]));
}

/** Past dates stay in the feed: dropping one would erase it from subscribers' calendars. */
export function calendarFiles(build: SiteBuild): SiteFile[] {
  const { meetings, events, settings } = build.content;
  const all = [
    ...meetings.map((meeting) => ['meeting', meeting] as const),
    ...events.map((event) => ['event', event] as const),
  ];
  const about = { name: wordsIn(build.language, calendarWords).feedName(settings.shortName), ttl: DAY_MS / 1000 };
  const feed = lazyFile(FEED_PATH, () => calendar(build, all, about));
  return [feed, ...all.map(([kind, occasion]) => occasionFile(build, kind, occasion))];
}
