import type { ReactNode } from 'react';
import type { PageRecord } from '../../collections/pages.ts';

/** A page's key points or figures, side by side. */
export function Highlights({ page: { highlights } }: { page: PageRecord }): ReactNode {
  if (!highlights?.length) return null;
  return (
    <dl className="highlights">
      {highlights.map(({ title, text }) => (
        <div key={`${title} ${text}`}>
          <dt>{title}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
