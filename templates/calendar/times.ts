import { formatDate } from '../../runtime/shared/text/dates.ts';
import { HOME_ZONE } from '../collections/fields/time-zone.ts';
import { lastDayOf, type Occasion } from '../collections/occasion.ts';

type When = Pick<Occasion, 'date' | 'endDate' | 'start' | 'end' | 'timeZone'>;

export const DAY_MS = 24 * 60 * 60 * 1000;

// Making a format takes far longer than using one.
const formats = new Map<string, Intl.DateTimeFormat>();

function partAt(moment: number, part: Intl.DateTimeFormatPartTypes, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat('en-CA', options);
  formats.set(key, format);
  return format.formatToParts(moment).find(({ type }) => type === part)?.value ?? '';
}

function offsetAt(moment: number, timeZone: string): string {
  const name = partAt(moment, 'timeZoneName', { timeZone, timeZoneName: 'longOffset' });
  return name.slice('GMT'.length).replace('−', '-') || '+00:00';
}

/**
 * A time on a zone's clocks, with the offset in force then: 2025-02-20T09:30:00-05:00. A time that the clocks skip
 * or repeat takes the offset from before the change, as in calendar programs.
 */
export function zonedTime(date: string, time: string, timeZone = HOME_ZONE): string {
  const clock = `${date}T${time}:00`;
  const offsets = [-DAY_MS, DAY_MS].map((shift) => offsetAt(Date.parse(`${clock}Z`) + shift, timeZone));
  return clock + (offsets.find((offset) => offsetAt(Date.parse(clock + offset), timeZone) === offset) ?? offsets[0]);
}

/** Its first and last moments, or its first and last days when it has no times. */
export function spanOf(when: When): { from: string; to: string } {
  const { date, start, end, timeZone } = when;
  if (!start || !end) return { from: date, to: lastDayOf(when) };
  return { from: zonedTime(date, start, timeZone), to: zonedTime(lastDayOf(when), end, timeZone) };
}

function weekdayOf(date: string): string {
  return partAt(Date.parse(date), 'weekday', { timeZone: 'UTC', weekday: 'long' });
}

/** "Thursday, February 20, 2025", or "Wednesday, May 12 to Thursday, May 13, 2027". */
export function formatDays(when: When): string {
  const [first = '', last = ''] = [when.date, lastDayOf(when)].map((day) => `${weekdayOf(day)}, ${formatDate(day)}`);
  return first === last ? first : `${first.replace(last.slice(-', 2027'.length), '')} to ${last}`;
}

function onTwelveHourClock(time: string): { digits: string; half: string } {
  const hour = Number(time.slice(0, 2));
  return { digits: `${hour % 12 || 12}${time.slice(2).replace(':00', '')}`, half: hour < 12 ? 'am' : 'pm' };
}

/** "9:30–11:30 am ET", "8:30 am–12 pm PT", "9 am Wednesday to 4 pm Thursday PT" or "All day". */
export function formatHours(when: When): string {
  const { date, start, end, timeZone = HOME_ZONE } = when;
  if (!start || !end) return 'All day';
  const zone = partAt(Date.parse(spanOf(when).from), 'timeZoneName', { timeZone, timeZoneName: 'shortGeneric' });
  const [from, to] = [onTwelveHourClock(start), onTwelveHourClock(end)];
  if (lastDayOf(when) === date) {
    return `${from.digits}${from.half === to.half ? '' : ` ${from.half}`}–${to.digits} ${to.half} ${zone}`;
  }
  return `${from.digits} ${from.half} ${zone} ${weekdayOf(date)} to ${to.digits} ${to.half} ${zone} ${weekdayOf(lastDayOf(when))}`;
}
