import { LANGUAGE_TAGS, wordsIn } from '../../runtime/shared/text/language.ts';
import { zonedTime } from '../../runtime/shared/text/time-zones.ts';
import { firstSlug } from '../collections/fields/old-address.ts';
import { NEWS_FEED_PATH, type NewsItem, newsPath } from '../collections/news.ts';
import type { RecordFacts } from '../kit/collection.ts';
import { escapeMarkup } from '../kit/html.ts';
import type { SiteFile } from '../kit/site.ts';
import { absoluteUrl, type SiteBuild } from '../page-context.ts';
import { calendarWords } from '../words/calendar.tsx';
import { newsWords } from '../words/news.tsx';

const LATEST = 50;

function element(name: string, text: string, isEnglish = false): string {
  return `<${name}${isEnglish ? ` xml:lang="${LANGUAGE_TAGS.en}"` : ''}>${escapeMarkup(text)}</${name}>`;
}

function isEnglishIn({ language }: SiteBuild, { french }: RecordFacts, text: string): boolean {
  return language !== 'en' && !!french?.untranslated.includes(text);
}

function link(rel: string, address: string): string {
  return `<link rel="${rel}" href="${escapeMarkup(address)}"/>`;
}

function entry(build: SiteBuild, item: NewsItem): string {
  const isEnglish = (text: string): boolean => isEnglishIn(build, item, text);
  const title = item.sample
    ? wordsIn(isEnglish(item.title) ? 'en' : build.language, calendarWords).sample(item.title)
    : item.title;
  const parts = [
    element('id', absoluteUrl(build, newsPath({ slug: firstSlug(item, newsPath) }))),
    element('title', title, isEnglish(item.title)),
    link('alternate', absoluteUrl(build, newsPath(item))),
    element('published', zonedTime(item.date, '00:00')),
    element('updated', zonedTime(item.date, '00:00')),
    element('summary', item.summary, isEnglish(item.summary)),
  ];
  return `<entry${item.lang === 'fr' ? ` xml:lang="${LANGUAGE_TAGS.fr}"` : ''}>${parts.join('')}</entry>`;
}

/** Atom. Its times come from the items, so it changes only when they do. */
export function newsFeedFile(build: SiteBuild): SiteFile {
  const { news, settings } = build.content;
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${LANGUAGE_TAGS[build.language]}">`,
    element('id', absoluteUrl(build, NEWS_FEED_PATH)),
    element('title', wordsIn(build.language, newsWords).feedName(settings.shortName)),
    link('self', absoluteUrl(build, NEWS_FEED_PATH)),
    link('alternate', absoluteUrl(build, '/news-events')),
    element('updated', zonedTime(news[0]?.date ?? '1970-01-01', '00:00')),
    `<author>${element('name', settings.name, isEnglishIn(build, settings, settings.name))}</author>`,
    ...news.slice(0, LATEST).map((item) => entry(build, item)),
    '</feed>\n',
  ];
  return { path: NEWS_FEED_PATH, body: lines.join('\n') };
}
