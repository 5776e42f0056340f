import type { ReactElement } from 'react';
import { Mail, MapPin, Phone } from '../../runtime/islands/icons/lucide.tsx';
import { usePage } from '../page-context.ts';
import { EmailLink, PhoneLink } from './ContactLinks.tsx';
import { Link } from './Link.tsx';

export function OfficeDetails(): ReactElement {
  const { address, city, province, postal, phone, email } = usePage().content.settings.contact;
  const place = `${address}, ${city}, ${province} ${postal}`;
  return (
    <address className="icon-list">
      <p>
        <MapPin />
        <Link to={`https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(place)}`}>
          {address} <br />
          {`${city}, ${province} `}
          <span className="unbroken">{postal}</span>
        </Link>
      </p>
      <p>
        <Phone />
        <PhoneLink number={phone} />
      </p>
      <p>
        <Mail />
        <EmailLink address={email} />
      </p>
    </address>
  );
}
