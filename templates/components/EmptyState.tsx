import type { ReactElement, ReactNode } from 'react';
import type { IconComponent } from '../../runtime/islands/icons/lucide.tsx';

export function EmptyState({ icon: Icon, children }: { icon: IconComponent; children: ReactNode }): ReactElement {
  return (
    <div className="empty-state">
      <span className="icon-badge">
        <Icon />
      </span>
      <p>{children}</p>
    </div>
  );
}
