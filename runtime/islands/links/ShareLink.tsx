import type { ReactElement, ReactNode } from 'react';
import { Link2 } from '../icons/lucide.tsx';

/** A plain link to a place on this page, which the shell script copies or shares in place of following it. */
export function ShareLink({ id, children }: { id: string; children: ReactNode }): ReactElement {
  return (
    <div className="share-link no-print">
      <a href={`#${id}`} data-share="">
        <Link2 />
        {children}
      </a>
      <span aria-live="polite" />
    </div>
  );
}
