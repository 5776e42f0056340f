import { cpSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '../../generator/common/package-root.ts';
import { MEMBER_CATEGORIES } from '../../templates/collections/members.ts';
import { makePdf } from '../support/media.ts';
import { writeFiles } from '../support/temp.ts';

export const PHOTOS = 132;

const CITIES = [
  ['Toronto', 43.65, -79.38],
  ['Ottawa', 45.42, -75.7],
  ['Hamilton', 43.26, -79.87],
  ['London', 42.98, -81.25],
];
const WORDS =
  'we provide asbestos lead mould abatement survey testing and training for schools offices and homes'.split(' ');

/** Numbers in [0, 1) that are the same on every run. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export const minutesFiles = (date) => ({
  [`minutes/${date}.yaml`]: `date: ${date}\npdf: ${date}.pdf\n`,
  [`minutes/${date}.pdf`]: makePdf(`Minutes of ${date}`),
});

function member(n, paragraph) {
  const offices = Array.from({ length: n % 5 === 0 ? 2 : 1 }, (_, office) => {
    const [city, latitude, longitude] = CITIES[(n + office) % CITIES.length];
    const contact = {
      company: `Example Abatement ${n}`,
      name: 'Dana Example',
      phone: '416-555-0100',
      email: `firm-${n}-${office}@example.com`,
      address: `${n} Example Street`,
      city,
      province: 'ON',
      postal: 'A1A 1A1',
      website: `https://example.com/${n}`,
      latitude: Number((latitude + (n % 100) / 2000).toFixed(4)),
      longitude,
    };
    return `  - ${Object.entries(contact)
      .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
      .join('\n    ')}\n`;
  });
  const profile = Array.from({ length: 1 + (n % 3) }, () => `  - ${paragraph()}\n`);
  return `contacts:\n${offices.join('')}profile:\n${profile.join('')}`;
}

export function setLanguages(contentDir, languages) {
  const settings = readFileSync(path.join(contentDir, 'site.yaml'), 'utf8');
  writeFiles(contentDir, { 'site.yaml': settings.replace(/^languages:.*/m, `languages: [${languages}]`) });
}

/** The sample site in English alone, with 98 members, 26 minutes, and 33 galleries of 4 photos, all `times` over. */
export function writeScaledContent(contentDir, times, photoAt) {
  const random = seeded(1);
  const word = () => WORDS[Math.floor(random() * WORDS.length)];
  const paragraph = () => `Our ${Array.from({ length: 30 + Math.floor(random() * 40) }, word).join(' ')}.`;
  const add = (count, files) => Array.from({ length: count * times }, (_, n) => writeFiles(contentDir, files(n)));
  rmSync(contentDir, { recursive: true, force: true });
  cpSync(path.join(packageRoot, 'content'), contentDir, { recursive: true });
  writeFiles(contentDir, { members: null, minutes: null, galleries: null });
  setLanguages(contentDir, ['en']);
  add(98, (n) => ({ [`members/${MEMBER_CATEGORIES[n % 4]}/firm-${n}.yaml`]: member(n, paragraph) }));
  add(26, (n) => minutesFiles(new Date(Date.UTC(2025, 5 - n, 15)).toISOString().slice(0, 10)));
  add(33, (n) => ({ [`galleries/event-${n}/gallery.yaml`]: `title: Event ${n}\ndate: ${2025 - (n % 20)}-09-12\n` }));
  add(PHOTOS, (n) => ({ [`galleries/event-${n >> 2}/${n}.jpg`]: photoAt(n) }));
  return contentDir;
}
