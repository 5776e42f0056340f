import type { Occasion } from '../../collections/occasion.ts';

const torontoOffset = new Intl.DateTimeFormat('en-CA', { timeZone: 'America/Toronto', timeZoneName: 'longOffset' });
const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

/** A time on Toronto's clocks, with the offset in force then: 2025-02-20T09:30:00-05:00. */
export function torontoTime(date: string, time: string): string {
  const daylight = `${date}T${time}:00-04:00`;
  return torontoOffset.format(new Date(daylight)).endsWith('04:00') ? daylight : `${date}T${time}:00-05:00`;
}

export function weekdayOf(date: string): string {
  return WEEKDAYS[new Date(date).getUTCDay()] ?? '';
}

function onTwelveHourClock(time: string): { digits: string; half: string } {
  const hour = Number(time.slice(0, 2));
  return { digits: `${hour % 12 || 12}${time.slice(2).replace(':00', '')}`, half: hour < 12 ? 'am' : 'pm' };
}

/** "9:30–11:30 am ET", "8:30 am–12 pm ET" or "All day". */
export function formatHours({ start, end }: Pick<Occasion, 'start' | 'end'>): string {
  if (!start || !end) return 'All day';
  const [from, to] = [onTwelveHourClock(start), onTwelveHourClock(end)];
  return `${from.digits}${from.half === to.half ? '' : ` ${from.half}`}–${to.digits} ${to.half} ET`;
}
