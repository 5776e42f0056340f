import { formatDate } from '../runtime/shared/text/dates.ts';
import { LANGUAGES } from './collections/language.ts';
import type { NewsItem } from './collections/news.ts';

/** In the item's own language. */
export function newsDate({ date, lang }: NewsItem): string {
  if (lang !== 'fr') return formatDate(date);
  const day = new Date(date).toLocaleDateString(LANGUAGES.fr.tag, { dateStyle: 'long', timeZone: 'UTC' });
  return day.replace(/^1 /, '1er ');
}
