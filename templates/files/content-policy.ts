import { isSitePath } from '../../runtime/shared/links/url.ts';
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
export const FILE_VIEWER_POLICY = merged(STRICT, { 'style-src': ["'unsafe-inline'"] });

/** Its PDF viewer is an embedded object as well, which differs from browser to browser. */
export const PDF_POLICY = "frame-ancestors 'none'";

/** Every page has the footer's form, so every page may reach the form server. */
export function pagePolicy(build: SiteBuild): string {
  return merged(STRICT, formSources(build), firestoreSources(build));
}

export function mapPagePolicy(build: SiteBuild): string {
  return merged(STRICT, formSources(build), firestoreSources(build), mapSources(build));
}

/** The search inside PDFs runs as WebAssembly. */
export function searchPagePolicy(build: SiteBuild): string {
  return merged(STRICT, formSources(build), firestoreSources(build), { 'script-src': ["'wasm-unsafe-eval'"] });
}
