import type { ReactElement, ReactNode } from 'react';
import { MONTHS } from '../../../runtime/shared/text/dates.ts';
import type { Occasion } from '../../collections/occasion.ts';
import { Link } from '../../components/Link.tsx';
import { OccasionFacts } from './OccasionFacts.tsx';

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
  const { title, date } = occasion;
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
        <OccasionFacts occasion={occasion} className="occasion-facts" />
      </div>
      {children && <div className="occasion-more stack">{children}</div>}
    </li>
  );
}
