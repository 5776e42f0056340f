import { Fragment, type ReactElement } from 'react';
import { Link2, Minus, Plus } from '../../../runtime/islands/icons/lucide.tsx';
import { serviceKey } from '../../../runtime/shared/members/services.ts';
import { companyOf, type Member, memberAnchor, memberPath } from '../../collections/members.ts';
import { Link } from '../../components/Link.tsx';
import { Photo } from '../../components/Photo.tsx';
import { RichText } from '../../components/RichText.tsx';
import { categoryOf } from '../../member-categories.ts';
import { MemberOffice } from './MemberOffice.tsx';

function Profile({ member }: { member: Member }): ReactElement {
  const { logo, custom, profile } = member;
  return (
    <details className="member-profile">
      <summary>
        Profile
        <span className="visually-hidden">{` of ${companyOf(member)}`}</span>
        <Plus className="when-closed" />
        <Minus className="when-open" />
      </summary>
      <div className="member-profile-body" data-searchable="">
        {logo && <Photo image={logo} alt={`${companyOf(member)} logo`} sizes="12rem" className="member-logo" />}
        <RichText text={custom} under={2} />
        {!custom && profile.length > 0 && (
          <div className="prose">
            {[...profile.entries()].map(([place, paragraph]) => (
              <p key={place}>{paragraph}</p>
            ))}
          </div>
        )}
      </div>
    </details>
  );
}

function Services({ services }: { services: readonly string[] }): ReactElement {
  return (
    <p className="member-services">
      <span className="member-services-label">Residential Services: </span>
      <span data-searchable="">
        {[...services.entries()].map(([place, service]) => (
          <Fragment key={place}>
            {place > 0 && <span className="visually-hidden">, </span>}
            <span className="tag" data-service={serviceKey(service)}>
              {service}
            </span>
          </Fragment>
        ))}
      </span>
    </p>
  );
}

interface MemberCardProps {
  member: Member;
  /** Among every category's members, a card names its own and leaves its anchor to its own list. */
  amongAll: boolean;
}

/** The filter reads this markup's `data-` attributes: see runtime/islands/directory/cards.ts. */
export function MemberCard({ member, amongAll }: MemberCardProps): ReactElement {
  const company = companyOf(member);
  const hasProfile = Boolean(member.logo || member.custom || member.profile.length > 0);
  return (
    <li
      id={amongAll ? undefined : memberAnchor(member)}
      className="member-card"
      data-category={member.group}
      data-toggles-details={hasProfile ? '' : undefined}
    >
      <div className="member-summary">
        {amongAll && (
          <p className="eyebrow" data-searchable="">
            {categoryOf(member).label}
          </p>
        )}
        <h2 data-searchable="">{company}</h2>
        {member.draft && <span className="tag tag-draft">Draft</span>}
        <p className="member-distance" />
        {member.services.length > 0 && <Services services={member.services} />}
        <Link to={memberPath(member)} className="member-link no-print" label={`Link to ${company}`}>
          <Link2 />
        </Link>
      </div>
      <ul className="member-offices plain-list">
        {[...member.contacts.entries()].map(([place, contact]) => (
          <MemberOffice key={place} member={member} contact={contact} />
        ))}
      </ul>
      {hasProfile && <Profile member={member} />}
    </li>
  );
}
