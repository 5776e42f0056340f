// What somebody who is coming to an event must be told again when it changes.

export interface EventFacts {
  /** Its first and last moments, or days, as an ISO 8601 interval. */
  span: string;
  place: string;
  cancelled: boolean;
}

export type EventChange = 'cancelled' | 'restored' | 'time' | 'place';

export function changesBetween(told: EventFacts, now: EventFacts): EventChange[] {
  if (now.cancelled) return told.cancelled ? [] : ['cancelled'];
  const changes = { restored: told.cancelled, time: told.span !== now.span, place: told.place !== now.place };
  return (['restored', 'time', 'place'] as const).filter((change) => changes[change]);
}
