import type { RenderedPage, SiteFile } from '../kit/site.ts';
import { absoluteUrl, type SiteBuild } from '../page-context.ts';

function sitemap(build: SiteBuild, pages: readonly RenderedPage[]): string {
  // A parsed address has its < and > encoded already.
  const addresses = pages
    .filter(({ route }) => !route.unlisted && route.writtenIn?.includes(route.unprefixed ? 'fr' : 'en') !== false)
    .map(({ route }) => absoluteUrl(build, route.path).replaceAll('&', '&amp;'));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...addresses.map((address) => `<url><loc>${address}</loc></url>`),
    '</urlset>\n',
  ].join('\n');
}

/** Nothing is disallowed, even in a preview: a crawler must fetch a page to see its `noindex`. */
function robots(build: SiteBuild): string {
  const rules = 'User-agent: *\nAllow: /\n';
  return build.drafts ? rules : `${rules}\nSitemap: ${absoluteUrl(build, '/sitemap.xml')}\n`;
}

export function crawlerFiles(build: SiteBuild, pages: readonly RenderedPage[]): SiteFile[] {
  return [
    { path: '/sitemap.xml', body: sitemap(build, pages) },
    { path: '/robots.txt', body: robots(build) },
  ];
}
