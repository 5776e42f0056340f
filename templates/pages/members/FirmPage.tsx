// There may be thousands of these. Each reads only its own member, so that an edit renders no other firm's again.
import type { ReactElement } from 'react';
import { BadgeCheck } from '../../../runtime/islands/icons/lucide.tsx';
import { useWords } from '../../../runtime/islands/language.ts';
import { type Contact, companyOf, type Member, memberPath } from '../../collections/members.ts';
import { JsonLd, postalAddress, theAssociation } from '../../components/JsonLd.tsx';
import { PlainPage } from '../../components/PlainPage.tsx';
import { standingOn } from '../../kit/schedule.ts';
import { categoryOf, serviceName } from '../../member-categories.ts';
import { pinOf } from '../../office-position.ts';
import { absoluteUrl, type Page, usePage } from '../../page-context.ts';
import { memberWords } from '../../words/members.tsx';
import { hasProfile, ProfileBody, Services } from './MemberCard.tsx';
import { MemberOffices } from './MemberOffice.tsx';

function place(contact: Contact): object {
  const { position, approximate } = pinOf(contact);
  return {
    '@type': 'Place',
    name: contact.company,
    address: postalAddress(contact),
    telephone: contact.phone,
    // A search engine would send people to the city's centre.
    geo: position && !approximate ? { '@type': 'GeoCoordinates', ...position } : undefined,
  };
}

function organisation(page: Page, member: Member): object {
  const { contacts, logo, services } = member;
  const [head] = contacts;
  return {
    '@type': 'Organization',
    name: companyOf(member),
    url: head?.website,
    mainEntityOfPage: absoluteUrl(page, memberPath(member)),
    logo: logo && absoluteUrl(page, logo.largest.path),
    telephone: head?.phone,
    address: head && postalAddress(head),
    location: contacts.map(place),
    knowsAbout: services.length > 0 ? services.map((service) => serviceName(service, page.language).name) : undefined,
    memberOf: theAssociation(page),
  };
}

export function FirmPage({ member }: { member: Member }): ReactElement {
  const words = useWords(memberWords);
  const page = usePage();
  const category = categoryOf(member, page.language);
  return (
    <>
      <PlainPage title={companyOf(member)} back={{ label: category.label, to: category.listPath }}>
        <div className="firm">
          <div className="stack">
            {/* A preview has the pages of lapsed firms too. */}
            {standingOn(member, page.today) !== 'expired' && (
              <p className="firm-standing">
                <BadgeCheck />
                <span>
                  <strong>{words.currentMember}</strong>
                  <span>{page.content.settings.name}</span>
                  <span>{words.category(category.label)}</span>
                </span>
              </p>
            )}
            {member.services.length > 0 && <Services services={member.services} />}
            {hasProfile(member) && <h2>{words.profile}</h2>}
            {hasProfile(member) && <ProfileBody member={member} />}
          </div>
          <div className="firm-offices">
            <h2>{words.offices(member.contacts.length)}</h2>
            <MemberOffices member={member} />
          </div>
        </div>
      </PlainPage>
      <JsonLd data={organisation(page, member)} />
    </>
  );
}
