import type { ReactElement, ReactNode } from 'react';
import { EmailText } from '../../runtime/islands/links/EmailText.tsx';
import { mailtoHref } from '../../runtime/shared/links/mailto.ts';
import { telHref } from '../../runtime/shared/links/phone.ts';

export function PhoneLink({ number }: { number: string }): ReactElement {
  return <a href={telHref(number)}>{number}</a>;
}

interface EmailLinkProps {
  address: string;
  subject?: string;
  className?: string;
  children?: ReactNode;
}

export function EmailLink({ address, subject, className, children }: EmailLinkProps): ReactElement {
  const query = subject ? `?subject=${encodeURIComponent(subject)}` : '';
  return (
    <a href={mailtoHref(address) + query} className={className}>
      {children ?? <EmailText address={address} />}
    </a>
  );
}
