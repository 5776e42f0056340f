import type { ComponentProps, ReactElement } from 'react';
import { ChevronRight } from './icons.ts';

export function Fold({ title, children, ...details }: ComponentProps<'details'>): ReactElement {
  return (
    <details className="fold" {...details}>
      <summary>
        <ChevronRight /> {title}
      </summary>
      {children}
    </details>
  );
}
