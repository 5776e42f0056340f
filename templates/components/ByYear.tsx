import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../../runtime/islands/language.ts';
import { layoutWords } from '../words/layout.tsx';

interface ByYearProps<Item> {
  /** In the order to show them. */
  items: readonly Item[];
  /** Lays the years out. */
  className: string;
  /** Shown in place of no items. */
  empty: ReactElement;
  children(itemsOfYear: Item[]): ReactNode;
}

/** Dated records under a heading for each year, after a row of links to the years. */
export function ByYear<Item extends { date: string }>(props: ByYearProps<Item>): ReactElement {
  const words = useWords(layoutWords);
  const { items, className, empty, children } = props;
  if (items.length === 0) return empty;
  const years = [...new Set(items.map(({ date }) => date.slice(0, 4)))];
  return (
    <div className={className}>
      {years.length > 5 && (
        <nav className="year-links no-print" aria-label={words.years}>
          {years.map((year) => (
            <a key={year} href={`#year-${year}`}>
              {year}
            </a>
          ))}
        </nav>
      )}
      {years.map((year) => (
        <section key={year} id={`year-${year}`}>
          <h2>{year}</h2>
          {children(items.filter(({ date }) => date.startsWith(year)))}
        </section>
      ))}
    </div>
  );
}
