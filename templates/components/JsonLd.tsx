import type { ReactElement } from 'react';
import { absoluteUrl, type Page } from '../page-context.ts';

const SOCIAL_CARD = { path: '/artwork/social-card.png', width: 1200, height: 630 };

/** The picture that stands for a page elsewhere: its own, or the site's card. */
export function sharePicture(page: Page): { url: string; width: number; height: number } {
  const { path, width, height } = (page.route.image ?? page.content.settings.sharePicture)?.largest ?? SOCIAL_CARD;
  return { url: absoluteUrl(page, path), width, height };
}

export function theAssociation(page: Page): object {
  return { '@type': 'Organization', name: page.content.settings.name, url: absoluteUrl(page, '/') };
}

export function postalAddress(at: { address?: string; city: string; province: string; postal?: string }): object {
  const { address: streetAddress, city: addressLocality, province: addressRegion, postal: postalCode } = at;
  return { '@type': 'PostalAddress', streetAddress, addressLocality, addressRegion, postalCode };
}

/** Structured data for search engines. `<` is escaped, so that no text can end the script element. */
export function JsonLd({ data }: { data: object }): ReactElement {
  const json = JSON.stringify({ '@context': 'https://schema.org', ...data }).replaceAll('<', '\\u003c');
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />;
}
