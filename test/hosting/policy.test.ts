import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOSTING_FILE, headersFor } from '../../runtime/shared/site/hosting.ts';
import { buildSite } from '../support/site.ts';
import { siteYaml } from './support.ts';

const MAP = '/members/consultants/map';

const MEMBER = `contacts:
  - { company: Northline, name: Dana Example, phone: 416-555-0100, email: dana@example.com, address: 12 Main St,
      city: Toronto, province: Ontario, postal: M5H 2N2, latitude: 43.65, longitude: -79.38 }`;

/** Gives the headers of any address, for a site built with these settings. */
async function built(settings = {}, options = {}) {
  const files = { ...siteYaml(settings), 'members/consultants/northline.yaml': MEMBER };
  const hosting = JSON.parse((await buildSite({ files, ...options })).read(HOSTING_FILE));
  return (address) => headersFor(hosting, address);
}

/** Each "directive source" pair that lets in more than the site itself. */
function widened(headers) {
  return headers['Content-Security-Policy'].split('; ').flatMap((directive) => {
    const [name, ...sources] = directive.split(' ');
    const pairs = sources
      .filter((source) => !["'self'", "'none'"].includes(source))
      .map((source) => `${name} ${source}`);
    return pairs.filter((pair) => pair !== 'img-src data:');
  });
}

test('by default only the map pages reach outside, and only for tiles', async () => {
  const at = await built();
  for (const address of ['/', '/members/consultants', '/contact-us']) assert.deepEqual(widened(at(address)), []);
  assert.deepEqual(widened(at(MAP)), ['img-src https://tile.openstreetmap.org']);
  assert.equal(at('/')['X-Robots-Tag'], undefined);
});

test('a tile server’s subdomains become a wildcard, and its key stays out of the header', async () => {
  const at = await built({ blocks: 'maps:\n  tiles: "https://{s}.tiles.example.com:8443/{z}/{x}/{y}.png?key=k"' });
  assert.deepEqual(widened(at(MAP)), ['img-src https://*.tiles.example.com:8443']);
});

test('a Google key, from either place, lets Google in on the map pages alone', async () => {
  const sites = [
    await built({ blocks: 'maps:\n  googleKey: sample' }),
    await built({}, { env: { GOOGLE_MAPS_API_KEY: 'sample' } }),
  ];
  for (const at of sites) {
    assert.deepEqual(widened(at('/members/consultants')), []);
    assert.ok(widened(at(MAP)).includes('script-src https://*.googleapis.com'));
    assert.ok(!widened(at(MAP)).some((pair) => pair.includes('openstreetmap')));
  }
});

test('another form server may be called and posted to, and may send the visitor back', async () => {
  const at = await built({ url: 'https://www.example.com', forms: 'apiBase: https://forms.example.com/eacc/' });
  const expected = [
    'connect-src https://forms.example.com',
    'form-action https://forms.example.com',
    'form-action https://www.example.com',
  ];
  assert.deepEqual(widened(at('/about')), expected);
  assert.deepEqual(widened(at(MAP)).slice(1), expected);
});

test('Firestore is allowed with a firebase block, or else its emulator', async () => {
  const blocks = 'firebase:\n  apiKey: sample\n  projectId: demo-site';
  assert.deepEqual(widened((await built({ blocks }))('/')), ['connect-src https://firestore.googleapis.com']);
  const trial = await built({ blocks: `${blocks}\n  emulator: 127.0.0.1:8080` });
  assert.deepEqual(widened(trial('/')), ['connect-src http://127.0.0.1:8080']);
});

test('a build with drafts is kept out of search engines, PDFs included', async () => {
  const at = await built({}, { drafts: true });
  assert.deepEqual([at('/')['X-Robots-Tag'], at('/pdfs/any.pdf')['X-Robots-Tag']], ['noindex', 'noindex']);
});
