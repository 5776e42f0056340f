import type { ReactElement, ReactNode } from 'react';

/** One row of an office's `<dl>`, on its card or on the map. Nothing when there is nothing to show. */
export function DetailRow({ label, children }: { label: string; children: ReactNode }): ReactElement | null {
  if (!children) return null;
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
