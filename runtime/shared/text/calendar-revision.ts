// A calendar keeps the copy of an entry with the higher SEQUENCE (RFC 5545, 3.8.7.4). Content has no history to count,
// so it is a time: the start of the day for a build, and the moment of writing for a notice.

/** SEQUENCE is a 32-bit integer, which holds the seconds from here until 2088. */
const FIRST_SECOND = Date.UTC(2020, 0, 1);

export function sequenceAt(time: number): number {
  return Math.max(0, Math.floor((time - FIRST_SECOND) / 1000));
}

/** A built calendar file, as a revision that replaces it and every copy sent before `now`. */
export function revisedAt(calendar: string, now: number): string {
  const stamp = new Date(now).toISOString().replace(/[-:]|\.\d+/g, '');
  return calendar
    .replace(/^SEQUENCE:(\d+)/m, (_, built) => `SEQUENCE:${Math.max(Number(built) + 1, sequenceAt(now))}`)
    .replace(/^DTSTAMP:\w+/m, `DTSTAMP:${stamp}`);
}
