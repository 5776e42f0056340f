// How long a firm stays on the site. Nothing about it is ever published.

import { addDays } from '../../runtime/shared/text/dates.ts';
import type { LastDay } from '../kit/collection.ts';
import { ALREADY_OVER } from '../kit/schedule.ts';

export const USUAL_GRACE_DAYS = 30;

export interface Membership {
  lapsed: boolean;
  paidUntil?: string | undefined;
}

interface Singles {
  settings?: { membership?: { graceDays: number } };
}

export function graceDaysIn({ settings }: Singles): number {
  return settings?.membership?.graceDays ?? USUAL_GRACE_DAYS;
}

export function lastDayAsMember({ lapsed, paidUntil }: Membership, singles: Singles): LastDay | undefined {
  if (lapsed) return { day: ALREADY_OVER, field: 'lapsed' };
  return paidUntil ? { day: addDays(paidUntil, graceDaysIn(singles)), field: 'paidUntil' } : undefined;
}
