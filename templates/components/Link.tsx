import type { ReactElement, ReactNode } from 'react';
import { ArrowUpRight } from '../../runtime/islands/icons/lucide.tsx';
import { usePage } from '../page-context.ts';
import { useEnglishMark } from './languages.tsx';

interface LinkProps {
  to: string;
  children: ReactNode;
  className?: string;
  /** By default, only other sites open in a new tab. */
  newTab?: boolean;
  /** More words for screen readers, to tell one "Download" from the next. */
  label?: string;
  current?: 'page' | 'true';
}

export function Link(props: LinkProps): ReactElement {
  const { to, children, className, newTab = /^https?:/i.test(to), label, current } = props;
  const { url } = usePage();
  const english = useEnglishMark();
  return (
    <a
      href={url(to)}
      className={className}
      aria-current={current}
      {...(newTab && { target: '_blank', rel: 'noopener' })}
    >
      {children}
      {label && <span className="visually-hidden">{` ${label}`}</span>}
      {newTab && (
        <span className="new-tab" lang={english}>
          <ArrowUpRight />
          <span className="visually-hidden"> (opens in a new tab)</span>
        </span>
      )}
    </a>
  );
}
