import * as z from 'zod';
import { formatDate } from '../../runtime/shared/text/dates.ts';
import { fold } from '../../runtime/shared/text/fold.ts';
import type { Language } from '../../runtime/shared/text/language.ts';
import { defineCollection, type Entry, type Finding } from '../kit/collection.ts';
import { attachedForm, text } from './fields/basic.ts';
import { date } from './fields/dates.ts';
import { pictureFields } from './fields/files.ts';
import { formerly } from './fields/old-address.ts';
import { language, mismatchedTwin, translation } from './language.ts';
import { newestFirst } from './order.ts';

export const NEWS_FEED_PATH = '/feed.xml';

const schema = z.object({
  title: text(120).meta({ label: 'Headline' }).describe('The news in one line.'),
  date: date().describe('The day of the announcement. The newest comes first.'),
  summary: text().describe('One or two sentences, for lists, the feed and the top of the item.'),
  ...pictureFields,
  form: attachedForm('Shown under the story. Build it first, under Forms.'),
  lang: language(),
  translation: translation('news'),
  formerly: formerly(),
});

export type NewsItem = Entry<typeof schema>;

function shownEarly({ date, publish, draft }: NewsItem, today: string): Finding[] {
  if (date <= today || publish || draft) return [];
  const message = `This is dated ${formatDate(date)}, which is still to come, but it is on the site already.`;
  const hint = `To hold it until then, add the line publish: ${date}`;
  return [{ field: 'date', message, hint, formHint: 'To hold it until then, give that day under "Publish on".' }];
}

export function newsPath({ slug }: Pick<NewsItem, 'slug'>): string {
  return `/news/${slug}`;
}

/** In French for an item that is written in French, whatever the page. */
export function newsDate({ date, lang }: NewsItem, pageLanguage: Language = 'en'): string {
  return formatDate(date, lang === 'fr' ? lang : pageLanguage);
}

export const news = defineCollection({
  path: 'news',
  layout: 'markdown',
  noun: 'news item',
  section: 'Publishing',
  job: 'Post news',
  body: { label: 'Story', after: 'summary' },
  address: newsPath,
  schema,
  identity: ({ title, date, lang }) => ({ title: fold(`${title}, ${date}${lang === 'fr' ? ', in French' : ''}`) }),
  checkAmong: mismatchedTwin,
  warnOn: shownEarly,
  compare: newestFirst,
});
