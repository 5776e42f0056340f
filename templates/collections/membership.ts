// How long a firm stays on the site. Nothing about it is ever published.

import { addDays } from '../../runtime/shared/text/dates.ts';
import type { LastDay } from '../kit/collection.ts';
import { ALREADY_OVER } from '../kit/schedule.ts';

export const USUAL_GRACE_DAYS = 30;

export interface Membership {
  lapsed: boolean;
  paidUntil?: string | undefined;
}

export function lastDayAsMember(
  { lapsed, paidUntil }: Membership,
  { settings }: { settings?: { membership?: { graceDays: number } } },
): LastDay | undefined {
  if (lapsed) return { day: ALREADY_OVER, field: 'lapsed' };
  const grace = settings?.membership?.graceDays ?? USUAL_GRACE_DAYS;
  return paidUntil ? { day: addDays(paidUntil, grace), field: 'paidUntil' } : undefined;
}
