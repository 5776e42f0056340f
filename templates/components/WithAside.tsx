import type { ReactElement, ReactNode } from 'react';

/** Two columns on a wide screen; on a phone the aside follows. */
export function WithAside({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="with-aside">
      <div className="stack stack-large">{children}</div>
      <div className="with-aside-side stack stack-large">{aside}</div>
    </div>
  );
}
