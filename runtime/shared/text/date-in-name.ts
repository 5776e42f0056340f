import { isRealDate, MONTHS, monthNames } from './dates.ts';
import { fold } from './fold.ts';

const [ENGLISH, FRENCH] = [MONTHS.map(fold), monthNames('fr-CA').map(fold)];
const MONTH = `(?<![a-z])(${ENGLISH.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join('|')}|sept|${FRENCH.join('|')})(?![a-z])`;
const [YEAR, DAY, GAP] = ['((?:19|20)\\d\\d)', '(\\d\\d?)(?:st|nd|rd|th|er)?', '[\\s._,-]*'];

/** Each with the order of its year, month and day. */
const SPELLINGS: [pattern: string, ...orders: string[]][] = [
  [`${YEAR}[\\s._-](\\d\\d?)[\\s._-](\\d\\d?)`, 'ymd'],
  [`${YEAR}(\\d\\d)(\\d\\d)`, 'ymd'],
  [`${MONTH}${GAP}${DAY}${GAP}${YEAR}`, 'mdy'],
  [`${DAY}${GAP}${MONTH}${GAP}${YEAR}`, 'dmy'],
  [`${YEAR}${GAP}${MONTH}${GAP}${DAY}`, 'ymd'],
  [`(\\d\\d?)[\\s._-](\\d\\d?)[\\s._-]${YEAR}`, 'mdy', 'dmy'],
];

function dateFrom(parts: string[], order: string): string {
  const [year, month = '', day = ''] = [...'ymd'].map((letter) => parts[order.indexOf(letter)]);
  const number = Number(month) || FRENCH.indexOf(month) + 1 || ENGLISH.findIndex((name) => name.startsWith(month)) + 1;
  return `${year}-${String(number).padStart(2, '0')}-${day.padStart(2, '0')}`;
}

/** The days that a file's name may mean: none, one, or two for such as 03-04-2025. */
export function datesInName(name: string): string[] {
  const spaced = fold(name.replace(/([a-z])([A-Z])/g, '$1 $2'));
  const dates = SPELLINGS.flatMap(([pattern, ...orders]) =>
    [...spaced.matchAll(new RegExp(`(?<!\\d)${pattern}(?!\\d)`, 'g'))].flatMap(([, ...parts]) =>
      orders.map((order) => dateFrom(parts, order)),
    ),
  );
  return [...new Set(dates)].filter(isRealDate);
}
