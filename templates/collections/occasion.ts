import * as z from 'zod';
import { compareNatural, fold } from '../../runtime/shared/text/fold.ts';
import type { Entry, Finding } from '../kit/collection.ts';
import { text } from './fields/basic.ts';
import { date, time } from './fields/dates.ts';
import { oldestFirst } from './order.ts';

/** What events and board meetings share: enough to put one in a calendar. */
export const occasionSchema = z.object({
  title: text(120).describe('What it is called.'),
  date: date().describe('The day, such as 2027-10-21.'),
  start: time().optional().describe('In Toronto time, such as 9:30 am. Leave both times blank for all day.'),
  end: time().optional().describe('In Toronto time, such as 11:30 am.'),
  place: text().optional().describe('The venue and its address, or Online.'),
});

export type Occasion = Entry<typeof occasionSchema>;

function checkTimes({ start, end }: Occasion): Finding[] {
  if (end && !start) {
    return [
      {
        field: 'end',
        message: 'There is an end time but no start time.',
        hint: 'Add a line like start: 9:30 am',
        formHint: 'Give both times, or neither.',
      },
    ];
  }
  if (start && !end) {
    return [
      {
        field: 'start',
        message: 'There is a start time but no end time.',
        hint: 'Add a line like end: 11:30 am',
        formHint: 'Give both times, or neither.',
      },
    ];
  }
  if (start && end && end <= start) {
    const hint = 'Check am and pm. For something that runs to midnight or later, type 11:59 pm.';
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

/** It stays upcoming to the end of its own day. */
export function isUpcoming({ date }: Occasion, today: string): boolean {
  return date >= today;
}
