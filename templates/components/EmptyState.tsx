import { Inbox, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export function EmptyState({ icon: Icon = Inbox, children }: { icon?: LucideIcon; children: ReactNode }): ReactElement {
  return (
    <div className="empty-state">
      <span className="icon-badge">
        <Icon />
      </span>
      <p>{children}</p>
    </div>
  );
}
