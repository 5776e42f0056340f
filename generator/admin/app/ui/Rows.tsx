import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import './Rows.css';

export function Rows({ children }: { children: ReactNode }): ReactElement {
  return <ul className="rows card">{children}</ul>;
}

interface RowProps {
  title: ReactNode;
  detail?: ReactNode;
  /** Makes the whole row a link to this screen. */
  to?: string | undefined;
  /** The address of a thumbnail. */
  picture?: string | undefined;
  /** Badges and buttons, at its end. */
  children?: ReactNode;
}

export function Row({ title, detail, to, picture, children }: RowProps): ReactElement {
  return (
    <li className="row">
      {picture && <img className="row-picture" src={picture} alt="" loading="lazy" />}
      <div className="row-words">
        {to ? (
          <Link className="row-title" href={to}>
            {title}
          </Link>
        ) : (
          <span className="row-title">{title}</span>
        )}
        {detail && <span className="row-detail">{detail}</span>}
      </div>
      <div className="cluster">{children}</div>
    </li>
  );
}

export type BadgeTone = 'neutral' | 'good' | 'attention' | 'bad';

export function Badge({ tone = 'neutral', children }: { tone?: BadgeTone; children: ReactNode }): ReactElement {
  return <span className={`tag badge-${tone}`}>{children}</span>;
}
