import type { ReactElement } from 'react';
import { DetailRow } from '../../../runtime/islands/directory/DetailRow.tsx';
import { websiteLabel } from '../../../runtime/shared/members/links.ts';
import { addressOf, type Contact, companyOf, type Member } from '../../collections/members.ts';
import { EmailLink, PhoneLink } from '../../components/ContactLinks.tsx';
import { Link } from '../../components/Link.tsx';
import { categoryOf } from '../../member-categories.ts';
import { pinOf, whereabouts } from '../../office-position.ts';
import { officeId } from './offices.ts';

function Mailbox({ name, address }: { name?: string | undefined; address: string | undefined }): ReactElement {
  return (
    <span data-searchable="">
      {name}
      {name && address && ', '}
      {address && <EmailLink address={address} />}
    </span>
  );
}

interface MemberOfficeProps {
  member: Member;
  contact: Contact;
}

export function MemberOffice({ member, contact }: MemberOfficeProps): ReactElement {
  const { company, name, phone, fax, email, secondaryName, secondaryEmail, website, city } = contact;
  const { position, approximate } = whereabouts(contact);
  return (
    <li
      className="member-office"
      data-city={city}
      data-province={contact.province}
      data-postal={contact.postal}
      data-position={position && `${position.latitude},${position.longitude}`}
      data-approximate={approximate ? '' : undefined}
    >
      <p data-searchable="">
        {company !== companyOf(member) && <strong className="member-branch">{`${company} `}</strong>}
        {name && (
          <>
            <strong>{name}</strong>
            <span className="member-separator"> | </span>
          </>
        )}
        {addressOf(contact)}
      </p>
      <dl>
        <DetailRow label="Phone">
          {phone && (
            <span className="member-phone" data-searchable="">
              <PhoneLink number={phone} />
            </span>
          )}
        </DetailRow>
        <DetailRow label="Fax">{fax}</DetailRow>
        <DetailRow label="Email">{email && <Mailbox address={email} />}</DetailRow>
        <DetailRow label="Also">
          {(secondaryName || secondaryEmail) && <Mailbox name={secondaryName} address={secondaryEmail} />}
        </DetailRow>
        <DetailRow label="Website">{website && <Link to={website}>{websiteLabel(website)}</Link>}</DetailRow>
      </dl>
      {pinOf(contact).position && (
        <Link
          to={`${categoryOf(member).mapPath}?office=${officeId(member, contact)}`}
          className="arrow-link needs-script no-print"
          label={`(${company}, ${city})`}
        >
          Show on map
        </Link>
      )}
    </li>
  );
}
