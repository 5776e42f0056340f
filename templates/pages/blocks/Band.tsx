import type { ReactElement, ReactNode } from 'react';

/** A part of a page whose heading sits in the margin on a wide screen. */
export function Band({ title, children }: { title?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="band">
      {title && <h2>{title}</h2>}
      <div className="stack stack-large">{children}</div>
    </div>
  );
}
