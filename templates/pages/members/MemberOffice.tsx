import type { ReactElement } from 'react';
import { DetailRow } from '../../../runtime/islands/directory/DetailRow.tsx';
import { useLanguage, useWords } from '../../../runtime/islands/language.ts';
import { websiteLabel } from '../../../runtime/shared/links/contact.ts';
import { type Contact, companyOf, type Member } from '../../collections/members.ts';
import { EmailLink, PhoneLink } from '../../components/ContactLinks.tsx';
import { Link } from '../../components/Link.tsx';
import { categoryOf, officeAddress } from '../../member-categories.ts';
import { pinOf, whereabouts } from '../../office-position.ts';
import { memberWords } from '../../words/members.tsx';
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

function MemberOffice({ member, contact }: MemberOfficeProps): ReactElement {
  const { company, name, phone, fax, email, secondaryName, secondaryEmail, website, city } = contact;
  const [words, language] = [useWords(memberWords), useLanguage()];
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
        {officeAddress(contact, language)}
      </p>
      <dl>
        <DetailRow label={words.phone}>
          {phone && (
            <span className="member-phone" data-searchable="">
              <PhoneLink number={phone} />
            </span>
          )}
        </DetailRow>
        <DetailRow label={words.fax}>{fax}</DetailRow>
        <DetailRow label={words.email}>{email && <Mailbox address={email} />}</DetailRow>
        <DetailRow label={words.also}>
          {(secondaryName || secondaryEmail) && <Mailbox name={secondaryName} address={secondaryEmail} />}
        </DetailRow>
        <DetailRow label={words.website}>{website && <Link to={website}>{websiteLabel(website)}</Link>}</DetailRow>
      </dl>
      {pinOf(contact).position && (
        <Link
          to={`${categoryOf(member).mapPath}?office=${officeId(member, contact)}`}
          className="arrow-link needs-script no-print"
          label={`(${company}, ${city})`}
        >
          {words.showOnMap}
        </Link>
      )}
    </li>
  );
}

export function MemberOffices({ member }: { member: Member }): ReactElement {
  return (
    <ul className="member-offices plain-list">
      {[...member.contacts.entries()].map(([place, contact]) => (
        <MemberOffice key={place} member={member} contact={contact} />
      ))}
    </ul>
  );
}
