import type { ReactElement, ReactNode } from 'react';
import { CalendarDays, Clock, MapPin } from '../../../runtime/islands/icons/lucide.tsx';
import { formatDate, MONTHS } from '../../../runtime/shared/text/dates.ts';
import type { Occasion } from '../../collections/occasion.ts';
import { Link } from '../../components/Link.tsx';
import { formatHours, weekdayOf } from './times.ts';

interface OccasionRowProps {
  occasion: Occasion;
  id?: string;
  /** Where its title leads. */
  to?: string;
  tag?: string;
  children?: ReactNode;
}

/** One event or meeting, as an item of `<ul className="occasions">`. */
export function OccasionRow({ occasion, id, to, tag, children }: OccasionRowProps): ReactElement {
  const { title, date, place } = occasion;
  const [, month, day] = date.split('-').map(Number);
  return (
    <li id={id} className="occasion">
      <span className="date-tile" aria-hidden="true">
        <span>{MONTHS[Number(month) - 1]?.slice(0, 3)}</span> <b>{day}</b>
      </span>
      <div className="occasion-summary">
        <div className="cluster">
          <h3>{to ? <Link to={to}>{title}</Link> : title}</h3>
          {tag && <span className="tag">{tag}</span>}
        </div>
        <div className="occasion-facts">
          <p>
            <CalendarDays />
            <time dateTime={date}>{`${weekdayOf(date)}, ${formatDate(date)}`}</time>
          </p>
          <p>
            <Clock />
            {formatHours(occasion)}
          </p>
          {place && (
            <p>
              <MapPin />
              {place}
            </p>
          )}
        </div>
      </div>
      {children && <div className="occasion-more stack">{children}</div>}
    </li>
  );
}
