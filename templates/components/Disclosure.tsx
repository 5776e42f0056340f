import type { ReactElement, ReactNode } from 'react';
import { Minus, Plus } from '../../runtime/islands/icons/lucide.tsx';
import { ShareLink } from '../../runtime/islands/links/ShareLink.tsx';

interface DisclosureProps {
  /** An address ending in `#id` opens it. */
  id: string;
  title: string;
  level?: 2 | 3;
  children: ReactNode;
}

export function Disclosure({ id, title, level = 2, children }: DisclosureProps): ReactElement {
  const Heading = `h${level}` as const;
  return (
    <details id={id} className="disclosure">
      <summary>
        <Heading>{title}</Heading>
        <span className="disclosure-icon no-print">
          <Plus className="when-closed" />
          <Minus className="when-open" />
        </span>
      </summary>
      <div className="disclosure-clip">
        <div className="disclosure-body stack">
          {children}
          <ShareLink id={id}>
            Link to this answer<span className="visually-hidden">{`: ${title}`}</span>
          </ShareLink>
        </div>
      </div>
    </details>
  );
}
