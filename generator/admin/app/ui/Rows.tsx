import { Children, type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatNumber } from '../../../../runtime/shared/text/language.ts';
import { Button } from './Button.tsx';
import { Empty } from './Screen.tsx';
import './Rows.css';

/** Of a list that may hold thousands, which all at once would make a phone slow. */
export const FIRST_SHOWN = 100;

interface RowsProps {
  /** Said in its place when it has no row. */
  empty?: ReactNode;
  /** How many to show at first. A button shows more. */
  first?: number;
  children: ReactNode;
}

export function Rows({ empty, first = Number.POSITIVE_INFINITY, children }: RowsProps): ReactNode {
  const [shown, setShown] = useState(first);
  const rows = Children.toArray(children);
  if (rows.length === 0) return empty && <Empty>{empty}</Empty>;
  return (
    <>
      <ul className="rows card plain-list">{rows.slice(0, shown)}</ul>
      {rows.length > shown && (
        <div>
          <Button onPress={() => setShown(shown * 3)}>
            Show more ({formatNumber('en', rows.length - shown)} left)
          </Button>
        </div>
      )}
    </>
  );
}

interface RowProps {
  title: ReactNode;
  detail?: ReactNode;
  /** Makes the whole row a link to this screen. */
  to?: string | undefined;
  /** Makes the whole row a button that opens a dialog. */
  onOpen?: () => void;
  /** The address of a thumbnail. */
  picture?: string | undefined;
  /** Badges and buttons, at its end. */
  children?: ReactNode;
}

export function Row({ title, detail, to, onOpen, picture, children }: RowProps): ReactElement {
  return (
    <li className="row cluster">
      {picture && <img className="row-picture" src={picture} alt="" loading="lazy" />}
      <div className="row-words">
        {to ? (
          <Link className="row-title" href={to}>
            {title}
          </Link>
        ) : onOpen ? (
          <button type="button" className="link-button row-title" aria-haspopup="dialog" onClick={onOpen}>
            {title}
          </button>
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
