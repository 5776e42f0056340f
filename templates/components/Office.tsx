// How to reach the association's office.
import type { ReactElement } from 'react';
import { Mail, MapPin, Phone } from '../../runtime/islands/icons/lucide.tsx';
import { useWords } from '../../runtime/islands/language.ts';
import { usePage } from '../page-context.ts';
import { layoutWords } from '../words/layout.tsx';
import { Card } from './Card.tsx';
import { EmailLink, IconLine, PhoneLink } from './ContactLinks.tsx';
import { Link } from './Link.tsx';
import { useSiteMark } from './languages.tsx';

export function OfficeDetails(): ReactElement {
  const { address, city, province, postal, phone, email } = usePage().content.settings.contact;
  const place = `${address}, ${city}, ${province} ${postal}`;
  return (
    <address className="icon-list">
      <IconLine icon={MapPin}>
        <Link to={`https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(place)}`}>
          {address} <br />
          {`${city}, ${province} `}
          <span className="unbroken">{postal}</span>
        </Link>
      </IconLine>
      <IconLine icon={Phone}>
        <PhoneLink number={phone} />
      </IconLine>
      <IconLine icon={Mail}>
        <EmailLink address={email} />
      </IconLine>
    </address>
  );
}

/** For a page's aside. Print leaves it out, as the footer has the same details. */
export function OfficeCard(): ReactElement {
  const words = useWords(layoutWords);
  return (
    <Card title={words.questions} level={2} lang={useSiteMark()} className="small no-print">
      <OfficeDetails />
      <p className="card-footer">
        <Link to="/contact-us" className="arrow-link">
          {words.writeToOffice}
        </Link>
      </p>
    </Card>
  );
}
