import type * as z from 'zod';
import { formatDate, isRealDate, MONTHS } from '../../../runtime/shared/text/dates.ts';
import { refuse } from '../../kit/reading.ts';
import { type Field, typedAs } from './basic.ts';

const EXAMPLE = 'Type it as year-month-day, such as 2025-02-20.';
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i;
const SPELLINGS = [
  /^(?<year>\d{4})(?:[-/.](?<month>\d\d?)(?:[-/.](?<day>\d\d?))?)?$/,
  /^(?<month>[a-z]{3,})\.?\s+(?:(?<day>\d\d?)(?:st|nd|rd|th)?(?:,\s*|\s+))?(?<year>\d{4})$/i,
  /^(?<day>\d\d?)(?:st|nd|rd|th)?[\s-]+(?<month>[a-z]{3,})\.?,?[\s-]+(?<year>\d{4})$/i,
];

function pad(value: string | number): string {
  return String(value).padStart(2, '0');
}

function monthNumber(month: string): number {
  if (/^\d/.test(month)) return Number(month);
  return MONTHS.findIndex((name) => name.toLowerCase().startsWith(month.toLowerCase())) + 1;
}

/** Refused even when only one reading is possible, since the next one typed that way may have two. */
function refuseYearLast(
  typed: string,
  [first = '', second = '', year = '']: string[],
  context: z.RefinementCtx,
): never {
  const readings = new Set([`${year}-${pad(first)}-${pad(second)}`, `${year}-${pad(second)}-${pad(first)}`]);
  const choices = [...readings].filter(isRealDate).map((date) => `${date} for ${formatDate(date)}`);
  const hint = choices.length > 0 ? `Type ${choices.join(', or ')}.` : EXAMPLE;
  return refuse(
    context,
    `"${typed}" has its year last, which is ambiguous: some put the day first, and some the month.`,
    hint,
  );
}

function readDate(typed: string, context: z.RefinementCtx): string {
  const yearLast = /^(\d\d?)[-/.](\d\d?)[-/.](\d{2}|\d{4})$/.exec(typed);
  if (yearLast) return refuseYearLast(typed, yearLast.slice(1), context);
  const plain = typed.replace(WEEKDAY, '').replace(/[‐-―]/g, '-');
  const { year, month, day } = SPELLINGS.map((spelling) => spelling.exec(plain)).find(Boolean)?.groups ?? {};
  if (!year) return refuse(context, `"${typed}" is not a date.`, EXAMPLE);
  if (Number(year) < 1900 || Number(year) > 2199) {
    return refuse(context, `"${typed}" is in the year ${year}.`, 'Check the year’s four digits.');
  }
  if (month && /^\D/.test(month) && monthNumber(month) === 0)
    return refuse(context, `"${month}" is not a month.`, EXAMPLE);
  const date = [year, month && pad(monthNumber(month)), day && pad(day)].filter(Boolean).join('-');
  if (isRealDate(`${date}-01-01`.slice(0, 10))) return date;
  return refuse(context, `There is no such day as "${typed}".`, `Check the month and the day. ${EXAMPLE}`);
}

/** A day, read as YYYY-MM-DD. */
export function date(): Field<string> {
  return typedAs('date').transform((typed, context) => {
    const read = readDate(typed, context);
    return read.length < 10 ? refuse(context, `"${typed}" needs a month and a day.`, EXAMPLE) : read;
  });
}

/** A day, a month or a year, read as YYYY-MM-DD, YYYY-MM or YYYY. */
export function roughDate(): Field<string> {
  return typedAs('roughDate').transform(readDate);
}

/** A time of day in Toronto, read as HH:MM on the 24-hour clock. */
export function time(): Field<string> {
  return typedAs('time').transform((typed, context) => {
    const [, hours = '', minutes, half] = /^(\d\d?)(?:[:.](\d\d))?\s*(?:([ap])\.?\s*m\.?)?$/i.exec(typed) ?? [];
    const hour = Number(hours);
    const inRange = half ? hour >= 1 && hour <= 12 : hour <= 23 && minutes !== undefined;
    if (!hours || !inRange || Number(minutes ?? 0) > 59) {
      return refuse(context, `"${typed}" is not a time of day.`, 'Type it as 9:30 am or 5:00 pm.');
    }
    // Nobody meets at 5:00 in the morning, but guessing would put a wrong time in people's calendars.
    if (!half && /^[1-7]$/.test(hours)) {
      return refuse(context, `"${typed}" could be morning or evening.`, `Type ${typed} am or ${typed} pm.`);
    }
    const afternoon = half?.toLowerCase() === 'p' ? 12 : 0;
    return `${pad(half ? (hour % 12) + afternoon : hour)}:${minutes ?? '00'}`;
  });
}
