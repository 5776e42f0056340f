import type { ReactElement, ReactNode } from 'react';

interface GridProps {
  size?: 'small' | 'medium' | 'large';
  /** List items, such as `<Card as="li">`. */
  children: ReactNode;
}

export function Grid({ size = 'medium', children }: GridProps): ReactElement {
  return <ul className={size === 'medium' ? 'grid' : `grid grid-${size}`}>{children}</ul>;
}
