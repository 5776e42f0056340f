import type { ReactElement } from 'react';
import { positionOf } from '../../../runtime/shared/geography.ts';
import { websiteLabel } from '../../../runtime/shared/member-links.ts';
import { addressOf, type Contact, companyOf, type Member } from '../../collections/members.ts';
import { EmailLink, PhoneLink } from '../../components/ContactLinks.tsx';
import { Link } from '../../components/Link.tsx';
import { categoryOf } from '../../member-categories.ts';
import { officeId } from './offices.ts';

interface MemberOfficeProps {
  member: Member;
  contact: Contact;
  index: number;
}

export function MemberOffice({ member, contact, index }: MemberOfficeProps): ReactElement {
  const { company, name, phone, fax, email, secondaryName, secondaryEmail, website, city } = contact;
  const position = positionOf(contact);
  return (
    <li
      className="member-office"
      data-city={city}
      data-province={contact.province}
      data-position={position && `${position.latitude},${position.longitude}`}
      data-approximate={contact.approximate ? '' : undefined}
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
        {phone && (
          <div className="member-phone">
            <dt>Phone</dt>
            <dd data-searchable="">
              <PhoneLink number={phone} />
            </dd>
          </div>
        )}
        {fax && (
          <div>
            <dt>Fax</dt>
            <dd>{fax}</dd>
          </div>
        )}
        {email && (
          <div>
            <dt>Email</dt>
            <dd data-searchable="">
              <EmailLink address={email} />
            </dd>
          </div>
        )}
        {secondaryEmail && (
          <div>
            <dt>Also</dt>
            <dd data-searchable="">
              {secondaryName && `${secondaryName}, `}
              <EmailLink address={secondaryEmail} />
            </dd>
          </div>
        )}
        {website && (
          <div>
            <dt>Website</dt>
            <dd>
              <Link to={website}>{websiteLabel(website)}</Link>
            </dd>
          </div>
        )}
      </dl>
      {position && (
        <Link
          to={`${categoryOf(member).mapPath}?office=${officeId(member, index)}`}
          className="arrow-link needs-script no-print"
          label={`(${company}, ${city})`}
        >
          Show on map
        </Link>
      )}
    </li>
  );
}
