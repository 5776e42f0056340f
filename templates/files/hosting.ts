// The one definition of headers, caching and redirects. `serve` follows it, and firebase.json is made from it.

import { isSitePath } from '../../runtime/shared/links/url.ts';
import { PDF_INDEX_FOLDER } from '../../runtime/shared/search/pdf-index.ts';
import { type HeaderRule, HOSTING_FILE, type Hosting } from '../../runtime/shared/site/hosting.ts';
import { pathIn } from '../../runtime/shared/text/language.ts';
import { NEWS_FEED_PATH } from '../collections/news.ts';
import type { RenderedPage, SiteFile } from '../kit/site.ts';
import type { SiteBuild } from '../page-context.ts';

/** Sources by directive. */
type Policy = Record<string, string[]>;

const SELF = "'self'";

const STRICT: Policy = {
  'default-src': ["'none'"],
  'script-src': [SELF],
  'style-src': [SELF],
  'img-src': [SELF, 'data:'],
  'font-src': [SELF],
  'manifest-src': [SELF],
  'connect-src': [SELF],
  'form-action': [SELF],
  'base-uri': ["'none'"],
  'frame-ancestors': ["'none'"],
};

const GOOGLE_HOSTS = ['https://*.googleapis.com', 'https://*.gstatic.com', 'https://*.google.com'];
const GOOGLE_MEDIA = ['https://*.ggpht.com', 'https://*.googleusercontent.com'];

/** What Google documents for the Maps JavaScript API on a page with no nonce. */
const GOOGLE_MAPS: Policy = {
  'script-src': ["'unsafe-inline'", "'unsafe-eval'", ...GOOGLE_HOSTS, ...GOOGLE_MEDIA, 'blob:'],
  'style-src': ["'unsafe-inline'", 'https://fonts.googleapis.com'],
  'img-src': [...GOOGLE_HOSTS, ...GOOGLE_MEDIA],
  'font-src': ['https://fonts.gstatic.com'],
  'connect-src': [...GOOGLE_HOSTS, 'data:', 'blob:'],
  'frame-src': ['https://*.google.com'],
  'worker-src': ['blob:'],
};

/** An address's origin. Leaflet's `{s}.` becomes a wildcard, and what could end a directive is escaped. */
function sourceOf(address: string): string {
  return new URL(address).origin.replace(/\/\/.*\}[^.]*/, '//*').replace(/[;,']/g, '%3B');
}

function formSources({ content }: SiteBuild): Policy {
  const { forms, url } = content.settings;
  if (!forms.apiBase) return {};
  const server = sourceOf(forms.apiBase);
  // A plain post is answered by a page on the form server, or by a redirect to the site. Browsers check both.
  return { 'connect-src': [server], 'form-action': [server, sourceOf(url)] };
}

function firestoreSources({ content }: SiteBuild): Policy {
  const { firebase } = content.settings;
  if (!firebase) return {};
  return { 'connect-src': [firebase.emulator ? `http://${firebase.emulator}` : 'https://firestore.googleapis.com'] };
}

function mapSources({ content, env }: SiteBuild): Policy {
  const { googleKey, tiles } = content.settings.maps;
  if (googleKey || env.GOOGLE_MAPS_API_KEY) return GOOGLE_MAPS;
  return isSitePath(tiles) ? {} : { 'img-src': [sourceOf(tiles)] };
}

function merged(...policies: Policy[]): string {
  const directives = new Set(policies.flatMap(Object.keys));
  return [...directives]
    .map((directive) => [directive, ...new Set(policies.flatMap((policy) => policy[directive] ?? []))].join(' '))
    .join('; ');
}

/** A browser lays out a photo or an XML file that is opened by itself with inline styles of its own. */
const FILE_VIEWER_POLICY = merged(STRICT, { 'style-src': ["'unsafe-inline'"] });

/** Its PDF viewer is an embedded object as well, which differs from browser to browser. */
const PDF_POLICY = "frame-ancestors 'none'";

/** Every page has the footer's form, so every page may reach the form server. */
function pagePolicy(build: SiteBuild, own: Policy = {}): string {
  return merged(STRICT, formSources(build), firestoreSources(build), own);
}

/** The search inside PDFs runs as WebAssembly. */
const SEARCH: Policy = { 'script-src': ["'wasm-unsafe-eval'"] };

const IMMUTABLE = { 'Cache-Control': 'public, max-age=31536000, immutable' };

function headerRules(build: SiteBuild, pages: readonly RenderedPage[]): HeaderRule[] {
  const maps = pages.filter(({ islands }) => islands.includes('map'));
  const mapHeaders = { 'Content-Security-Policy': pagePolicy(build, mapSources(build)) };
  const inEach = (path: string): string[] => build.languages.map((language) => pathIn(language, path));
  return [
    {
      source: '/**',
      headers: {
        'Cache-Control': 'no-cache',
        'Content-Security-Policy': pagePolicy(build),
        'Cross-Origin-Opener-Policy': 'same-origin',
        'Permissions-Policy': 'geolocation=(self), camera=(), microphone=(), payment=(), usb=()',
        // Tile servers and a restricted Google key both need to see which site is asking.
        'Referrer-Policy': 'strict-origin-when-cross-origin',
        'Strict-Transport-Security': 'max-age=31536000',
        'X-Content-Type-Options': 'nosniff',
        'X-Frame-Options': 'DENY',
        ...(build.drafts && { 'X-Robots-Tag': 'noindex' }),
      },
    },
    { source: '/assets/**', headers: IMMUTABLE },
    // A proxy that kept these would go on serving the text of a PDF that has been withdrawn.
    { source: `${PDF_INDEX_FOLDER}**`, headers: { 'Cache-Control': 'private, max-age=31536000, immutable' } },
    { source: '/images/**', headers: { ...IMMUTABLE, 'Content-Security-Policy': FILE_VIEWER_POLICY } },
    ...['/sitemap.xml', ...inEach(NEWS_FEED_PATH)].map((source) => ({
      source,
      headers: { 'Content-Security-Policy': FILE_VIEWER_POLICY },
    })),
    { source: '/pdfs/**', headers: { 'Content-Security-Policy': PDF_POLICY } },
    ...inEach('/search').map((source) => ({
      source,
      headers: { 'Content-Security-Policy': pagePolicy(build, SEARCH) },
    })),
    ...maps.map(({ route }) => ({ source: route.path, headers: mapHeaders })),
  ];
}

export function hostingFile(build: SiteBuild, pages: readonly RenderedPage[]): SiteFile {
  const hosting: Hosting = {
    base: build.base,
    ...(build.languages.length > 1 && { languages: build.languages }),
    headers: headerRules(build, pages),
    redirects: pages.flatMap(({ route }) =>
      route.redirectTo ? [{ from: route.path.replace(/\/$/, ''), to: route.redirectTo }] : [],
    ),
  };
  return { path: HOSTING_FILE, body: `${JSON.stringify(hosting, null, 2)}\n` };
}
