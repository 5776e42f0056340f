import { type ReactElement, type ReactNode, type Ref, useId } from 'react';
import { directionsHref, mailtoHref, telHref, websiteLabel } from '../../shared/links/contact.ts';
import { mapWords } from '../../words/map.ts';
import { DetailRow } from '../directory/DetailRow.tsx';
import { X } from '../icons/lucide.tsx';
import { useWords } from '../language.ts';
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
      <span className="visually-hidden">{` (${purpose})`}</span>
    </a>
  );
}

interface InfoCardProps {
  office: Office;
  ref: Ref<HTMLElement>;
  onClose(byKeyboard: boolean): void;
}

export function InfoCard({ office, ref, onClose }: InfoCardProps): ReactElement {
  const words = useWords(mapWords);
  const titleId = useId();
  return (
    <section ref={ref} className="map-card" aria-labelledby={titleId} tabIndex={-1}>
      <header>
        <h3 id={titleId}>{office.company}</h3>
        {office.draft && <span className="tag tag-draft">{words.draft}</span>}
        <button
          type="button"
          className="icon-button"
          aria-label={words.close}
          onClick={({ detail }) => onClose(detail === 0)}
        >
          <X />
        </button>
      </header>
      <dl>
        <DetailRow label={words.contact}>{office.name}</DetailRow>
        <DetailRow label={words.email}>{mailLink(office.email)}</DetailRow>
        <DetailRow label={words.secondaryContact}>{office.secondaryName}</DetailRow>
        <DetailRow label={words.secondaryEmail}>{mailLink(office.secondaryEmail)}</DetailRow>
        <DetailRow label={words.address}>
          {outsideLink(directionsHref(office.address), office.address, words.directionsTab)}
        </DetailRow>
        <DetailRow label={words.phone}>{office.phone && <a href={telHref(office.phone)}>{office.phone}</a>}</DetailRow>
        <DetailRow label={words.fax}>{office.fax}</DetailRow>
        <DetailRow label={words.website}>
          {office.website && outsideLink(office.website, websiteLabel(office.website), words.newTab)}
        </DetailRow>
      </dl>
      {!office.position && <p className="map-card-note">{words.unpinned}</p>}
      {office.approximate && <p className="map-card-note">{words.approximate}</p>}
      <a className="arrow-link" href={office.href}>
        {words.listing}
      </a>
    </section>
  );
}
