import type { ReactElement, ReactNode } from 'react';
import { Globe, type IconComponent, Mail, MapPin, Phone, Printer } from '../../runtime/islands/icons/lucide.tsx';
import { useWords } from '../../runtime/islands/language.ts';
import { EmailText } from '../../runtime/islands/links/EmailText.tsx';
import { mailtoHref, telHref, websiteLabel } from '../../runtime/shared/links/contact.ts';
import { layoutWords } from '../words/layout.tsx';
import { Link } from './Link.tsx';

export function PhoneLink({ number }: { number: string }): ReactElement {
  return <a href={telHref(number)}>{number}</a>;
}

interface EmailLinkProps {
  address: string;
  subject?: string;
  children?: ReactNode;
}

export function EmailLink({ address, subject, children }: EmailLinkProps): ReactElement {
  const query = subject ? `?subject=${encodeURIComponent(subject)}` : '';
  return <a href={mailtoHref(address) + query}>{children ?? <EmailText address={address} />}</a>;
}

interface ContactLinesProps {
  address?: string;
  phone?: string;
  fax?: string;
  email?: string;
  website?: string;
}

function keepPostalCodeWhole(address: string): string {
  return address.replace(/\b([A-Z]\d[A-Z]) (\d[A-Z]\d)\b/, '$1\u00a0$2');
}

/** One line of an `icon-list`, or none when there is nothing to say. */
export function IconLine({ icon: Icon, children }: { icon: IconComponent; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <p>
      <Icon />
      {children}
    </p>
  );
}

/** Its words wrap as one block beside the icon. */
function Line({ icon, children }: { icon: IconComponent; children: ReactNode }): ReactElement {
  return <IconLine icon={icon}>{children && <span>{children}</span>}</IconLine>;
}

/** Whichever ways of reaching a person or a firm are known. */
export function ContactLines({ address, phone, fax, email, website }: ContactLinesProps): ReactNode {
  const words = useWords(layoutWords);
  if (![address, phone, fax, email, website].some(Boolean)) return null;
  return (
    <div className="icon-list small">
      <Line icon={MapPin}>{address && keepPostalCodeWhole(address)}</Line>
      <Line icon={Phone}>{phone && <PhoneLink number={phone} />}</Line>
      <Line icon={Printer}>{fax && words.fax(fax)}</Line>
      <Line icon={Mail}>{email && <EmailLink address={email} />}</Line>
      <Line icon={Globe}>{website && <Link to={website}>{websiteLabel(website)}</Link>}</Line>
    </div>
  );
}
