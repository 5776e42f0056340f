import { decodedAddress } from '../../../runtime/shared/links/url.ts';
import { hasScheme } from '../../../templates/kit/addresses.ts';
import { unescapeHtml } from '../../../templates/kit/html.ts';
import { noted, remembered } from '../../../templates/kit/remembered.ts';
import type { RenderedPage } from '../../../templates/kit/site.ts';
import { fileOfRoute, type Output } from '../outputs.ts';

export interface BrokenLink {
  page: RenderedPage;
  /** As it stands in the page, with the base path. */
  address: string;
  /** The path from the site's root, and the anchor without its #. */
  path: string;
  anchor: string;
  missing: 'base' | 'page' | 'anchor';
}

/** Where links can lead. */
export interface LinkTargets {
  idsOf(path: string): ReadonlySet<string> | undefined;
  has(path: string): boolean;
}

const ADDRESS = / (href|src|srcSet|data-src)="([^"]*)"/g;
const ID = / id="([^"]*)"/g;

export const idsOn = noted('ids', ({ html }): readonly string[] =>
  Array.from(html.matchAll(ID), ([, id = '']) => unescapeHtml(id)),
);

export function linkTargets(pages: readonly RenderedPage[], outputs: readonly Pick<Output, 'path'>[]): LinkTargets {
  const files = new Set(outputs.map((output) => output.path));
  const pageAt = new Map(pages.map((page) => [fileOfRoute(page.route.path), page]));
  const idSet = remembered((page: RenderedPage) => new Set(idsOn(page)));
  return {
    idsOf(path) {
      const page = pageAt.get(fileOfRoute(path));
      return page && !page.route.redirectTo ? idSet(page) : undefined;
    },
    has: (path) => files.has(path) || pageAt.has(fileOfRoute(path)) || pageAt.has(fileOfRoute(`${path}/`)),
  };
}

const addressesOn = noted('addresses', ({ html }): readonly string[] => {
  const addresses = new Set<string>();
  for (const [, attribute, value = ''] of html.matchAll(ADDRESS)) {
    if (attribute !== 'srcSet') addresses.add(unescapeHtml(value));
    else for (const candidate of value.split(',')) addresses.add(candidate.trim().split(' ')[0] ?? '');
  }
  return [...addresses].filter((address) => !hasScheme(address));
});

/** Without its query, and with its %-escapes read. */
export function splitAddress(address: string): { location: string; anchor: string } {
  if (!/[?#%]/.test(address)) return { location: address, anchor: '' };
  const [, location = '', hash = ''] = /^([^?#]*)[^#]*#?(.*)$/s.exec(address) ?? [];
  return { location: decodedAddress(location), anchor: decodedAddress(hash) };
}

export function whatIsMissing(path: string, anchor: string, targets: LinkTargets): 'page' | 'anchor' | undefined {
  if (!targets.has(path)) return 'page';
  // Browsers know "top" without an id, and an anchor into a PDF cannot be checked.
  return anchor === '' || anchor === 'top' || (targets.idsOf(path)?.has(anchor) ?? true) ? undefined : 'anchor';
}

/** Every link, picture and script in the finished pages that leads nowhere on this site. */
export function findBrokenLinks(pages: readonly RenderedPage[], targets: LinkTargets, base: string): BrokenLink[] {
  const broken: BrokenLink[] = [];
  // The header and footer repeat on every page.
  const sound = new Set<string>();
  for (const page of pages) {
    for (const address of addressesOn(page)) {
      if (sound.has(address)) continue;
      const { location, anchor } = splitAddress(address);
      const path = location ? location.slice(base.length - 1) : page.route.path;
      const missing = location && !location.startsWith(base) ? 'base' : whatIsMissing(path, anchor, targets);
      if (missing) broken.push({ page, address, path, anchor, missing });
      else if (location) sound.add(address);
    }
  }
  return broken;
}
