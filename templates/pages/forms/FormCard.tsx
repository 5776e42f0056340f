import type { ReactElement, ReactNode } from 'react';

export function FormCard({ title, children }: { title?: string; children: ReactNode }): ReactElement {
  return (
    <div className="card form-card">
      {title && <h2>{title}</h2>}
      {children}
    </div>
  );
}
