// Dates are YYYY-MM-DD text throughout, so that no machine's time zone can move one.
import type { Language } from './language.ts';

/** From January. */
export function monthNames(locale: string): string[] {
  const format = new Intl.DateTimeFormat(locale, { month: 'long', timeZone: 'UTC' });
  return Array.from({ length: 12 }, (_, month) => format.format(Date.UTC(2000, month)));
}

export const MONTHS = /* @__PURE__ */ monthNames('en-CA');

const FRENCH_MONTHS = /* @__PURE__ */ monthNames('fr-CA');

/** "February 20, 2025" or "1er mai 2027"; also "June 2021" for 2021-06 and "2025" for 2025. `Intl` has no "1er". */
export function formatDate(date: string, language: Language = 'en'): string {
  const [year = '', month, day] = date.split('-');
  if (!month) return year;
  const monthName = (language === 'fr' ? FRENCH_MONTHS : MONTHS)[Number(month) - 1];
  if (!day) return `${monthName} ${year}`;
  if (language === 'en') return `${monthName} ${Number(day)}, ${year}`;
  return `${Number(day) === 1 ? '1er' : Number(day)}\u00a0${monthName} ${year}`;
}

/** "6:30 pm" and "9 am", or "18 h 30" and "9 h", from HH:MM. `Intl` would keep the ":00", and let "18 h 30" break. */
export function formatTime(time: string, language: Language = 'en'): string {
  const [hour, minutes] = [Number(time.slice(0, 2)), time.slice(3, 5).replace('00', '')];
  if (language === 'fr') return `${hour}\u00a0h${minutes && `\u00a0${minutes}`}`;
  return `${hour % 12 || 12}${minutes && `:${minutes}`} ${hour < 12 ? 'am' : 'pm'}`;
}

export function isRealDate(date: string): boolean {
  const time = Date.parse(`${date}T00:00:00Z`);
  return /^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(time) && new Date(time).toISOString().startsWith(date);
}

/** A year after February 29 is February 28. */
export function addYear(date: string): string {
  return `${Number(date.slice(0, 4)) + 1}${date.slice(4).replace('-02-29', '-02-28')}`;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
}
