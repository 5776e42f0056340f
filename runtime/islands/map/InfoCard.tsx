import { type ReactElement, type ReactNode, type Ref, useId } from 'react';
import { mailtoHref } from '../../shared/links/mailto.ts';
import { telHref } from '../../shared/links/phone.ts';
import { directionsHref, websiteLabel } from '../../shared/members/links.ts';
import { DetailRow } from '../directory/DetailRow.tsx';
import { X } from '../icons/lucide.tsx';
import { EmailText } from '../links/EmailText.tsx';
import type { Office } from './types.ts';

function mailLink(address: string | undefined): ReactNode {
  return (
    address && (
      <a href={mailtoHref(address)}>
        <EmailText address={address} />
      </a>
    )
  );
}

function outsideLink(href: string, text: string, purpose: string): ReactElement {
  return (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {text}
      <span className="visually-hidden">{` (${purpose} in a new tab)`}</span>
    </a>
  );
}

interface InfoCardProps {
  office: Office;
  ref: Ref<HTMLElement>;
  onClose(byKeyboard: boolean): void;
}

export function InfoCard({ office, ref, onClose }: InfoCardProps): ReactElement {
  const titleId = useId();
  return (
    <section ref={ref} className="map-card" aria-labelledby={titleId} tabIndex={-1}>
      <header>
        <h3 id={titleId}>{office.company}</h3>
        {office.draft && <span className="tag tag-draft">Draft</span>}
        <button
          type="button"
          className="icon-button"
          aria-label="Close"
          onClick={({ detail }) => onClose(detail === 0)}
        >
          <X />
        </button>
      </header>
      <dl>
        <DetailRow label="Contact">{office.name}</DetailRow>
        <DetailRow label="Email">{mailLink(office.email)}</DetailRow>
        <DetailRow label="Secondary Contact">{office.secondaryName}</DetailRow>
        <DetailRow label="Secondary Email">{mailLink(office.secondaryEmail)}</DetailRow>
        <DetailRow label="Address">
          {outsideLink(directionsHref(office.address), office.address, 'driving directions open')}
        </DetailRow>
        <DetailRow label="Phone #">{office.phone && <a href={telHref(office.phone)}>{office.phone}</a>}</DetailRow>
        <DetailRow label="Fax #">{office.fax}</DetailRow>
        <DetailRow label="Website">
          {office.website && outsideLink(office.website, websiteLabel(office.website), 'opens')}
        </DetailRow>
      </dl>
      {!office.position && <p className="map-card-note">This office is not marked on the map.</p>}
      {office.approximate && <p className="map-card-note">The pin is approximate: it marks the city’s centre.</p>}
      <a className="arrow-link" href={office.href}>
        Full listing
      </a>
    </section>
  );
}
