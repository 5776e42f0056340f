import * as z from 'zod';
import { compareNatural, fold } from '../../runtime/shared/text/fold.ts';
import type { Entry, Finding } from '../kit/collection.ts';
import { text } from './fields/basic.ts';
import { date, time } from './fields/dates.ts';
import { timeZone } from './fields/time-zone.ts';
import { oldestFirst } from './order.ts';

/** What events and board meetings share: enough to put one in a calendar. */
export const occasionSchema = z.object({
  title: text(120).describe('What it is called.'),
  date: date().meta({ byHand: 'Such as 2027-10-21.' }).describe('The day, or the first of several.'),
  endDate: date().optional().meta({ label: 'Last day' }).describe('Only for something that runs over several days.'),
  start: time().optional().describe('Local time, such as 9:30 am. Leave both times blank for all day.'),
  end: time().optional().describe('Local time on the last day, such as 11:30 am.'),
  timeZone: timeZone().optional().describe('Where those times apply, such as America/Vancouver. Blank means Toronto.'),
  place: text().optional().describe('The venue, a comma and its address; or Online.'),
});

/** Only an event can be cancelled. */
export type Occasion = Entry<typeof occasionSchema> & { cancelled?: boolean };

export function lastDayOf({ date, endDate }: Pick<Occasion, 'date' | 'endDate'>): string {
  return endDate ?? date;
}

function checkTimes({ date, endDate = date, start, end }: Occasion): Finding[] {
  if (endDate < date) {
    return [{ field: 'endDate', message: 'The last day is before the first.', hint: 'Check the month and the year.' }];
  }
  const formHint = 'Give both times, or neither.';
  if (end && !start) {
    const hint = 'Add a line like start: 9:30 am';
    return [{ field: 'end', message: 'There is an end time but no start time.', hint, formHint }];
  }
  if (start && !end) {
    const hint = 'Add a line like end: 11:30 am';
    return [{ field: 'start', message: 'There is a start time but no end time.', hint, formHint }];
  }
  if (start && end && end <= start && endDate === date) {
    const hint = 'Check am and pm. For something that runs past midnight, give its last day too.';
    return [{ field: 'end', message: 'The end is not after the start.', hint }];
  }
  return [];
}

function soonestFirst(a: Occasion, b: Occasion): number {
  return oldestFirst(a, b) || compareNatural(a.start ?? '', b.start ?? '');
}

export const occasionRules = {
  identity: ({ title, date, start }: Occasion) => ({ date: fold([date, start, title].filter(Boolean).join(', ')) }),
  check: checkTimes,
  compare: soonestFirst,
};

/** It stays upcoming to the end of its last day. */
export function isUpcoming(occasion: Occasion, today: string): boolean {
  return lastDayOf(occasion) >= today;
}
