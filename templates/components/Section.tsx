import type { ReactElement, ReactNode } from 'react';

interface SectionProps {
  title?: string;
  id?: string;
  tone?: 'paper' | 'white' | 'tint';
  /** Keeps to a comfortable reading width. */
  narrow?: boolean;
  /** A link or button beside the title. */
  action?: ReactNode;
  children: ReactNode;
}

/** One full-width band of a page. */
export function Section({ title, id, tone = 'paper', narrow, action, children }: SectionProps): ReactElement {
  const Band = title ? 'section' : 'div';
  return (
    <Band id={id} className={`section section-${tone}`}>
      <div className={narrow ? 'container section-narrow' : 'container'}>
        {title && (
          <div className="section-heading">
            <h2>{title}</h2>
            {action}
          </div>
        )}
        {children}
      </div>
    </Band>
  );
}
