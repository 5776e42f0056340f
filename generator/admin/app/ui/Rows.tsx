import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import './Rows.css';

export function Rows({ children }: { children: ReactNode }): ReactElement {
  return <ul className="rows card plain-list">{children}</ul>;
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
    <li className="row cluster">
      {picture && <img className="row-picture" src={picture} alt="" loading="lazy" />}
      <div className="row-words">
        {to ? (
          <Link className="row-title" href={to}>
            {title}
          </Link>
        ) : (
          <span className="row-title">{title}</span>
        )}
        {detail && <div className="row-detail">{detail}</div>}
      </div>
      <div className="cluster">{children}</div>
    </li>
  );
}

/** Each on a line of its own, and said once. */
export function Sentences({ of }: { of: readonly string[] }): ReactNode {
  return [...new Set(of)].map((text) => <div key={text}>{text.charAt(0).toUpperCase() + text.slice(1)}</div>);
}

export type BadgeTone = 'neutral' | 'good' | 'attention' | 'bad';

export function Badge({ tone = 'neutral', children }: { tone?: BadgeTone; children: ReactNode }): ReactElement {
  return <span className={`tag badge-${tone}`}>{children}</span>;
}
