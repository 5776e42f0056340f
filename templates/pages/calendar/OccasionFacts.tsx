import type { ReactElement } from 'react';
import { CalendarDays, Clock, MapPin } from '../../../runtime/islands/icons/lucide.tsx';
import { formatDays, formatHours } from '../../calendar/times.ts';
import type { Occasion } from '../../collections/occasion.ts';

export function OccasionFacts({ occasion, className }: { occasion: Occasion; className: string }): ReactElement {
  return (
    <div className={className}>
      <p>
        <CalendarDays />
        <time dateTime={occasion.date}>{formatDays(occasion)}</time>
      </p>
      <p>
        <Clock />
        {formatHours(occasion)}
      </p>
      {occasion.place && (
        <p>
          <MapPin />
          {occasion.place}
        </p>
      )}
    </div>
  );
}
