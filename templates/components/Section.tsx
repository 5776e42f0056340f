import type { ReactElement, ReactNode } from 'react';

interface SectionProps {
  title?: string;
  id?: string;
  tone?: 'paper' | 'white' | 'tint';
  children: ReactNode;
}

/** One full-width band of a page. */
export function Section({ title, id, tone = 'paper', children }: SectionProps): ReactElement {
  const Band = title ? 'section' : 'div';
  return (
    <Band id={id} className={`section section-${tone}`}>
      <div className="container">
        {title && <h2>{title}</h2>}
        {children}
      </div>
    </Band>
  );
}
