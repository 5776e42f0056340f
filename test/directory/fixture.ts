import { makePhoto } from '../support/media.ts';

export const HOSTILE = `<img src=x onerror=alert(1)> "Zed" $& Sons`;

const TORONTO = { city: 'Toronto', province: 'Ontario', latitude: 43.65, longitude: -79.38 };

/** JSON is YAML too. */
const member = (contacts, rest = {}) => JSON.stringify({ contacts, ...rest }, null, 2);

/** Six consultants and a draft, a contractor and a general member; no associate. File names are not in A to Z order. */
export const MEMBER_FILES = {
  'members/consultants/northline.yaml': member(
    [
      {
        company: 'Northline Environmental',
        name: 'Dana Example',
        phone: '416-555-0100 ext. 12',
        fax: '416-555-0101',
        email: 'dana@example.com',
        secondaryName: 'Sam Sample',
        secondaryEmail: 'sam@example.com',
        address: '12 Main St, Unit #4',
        postal: 'M5H 2N2',
        website: 'www.example.com',
        ...TORONTO,
      },
      { company: 'Northline Environmental', city: 'Vancouver', province: 'BC', latitude: 49.28, longitude: -123.12 },
    ],
    { services: ['asbestos', 'Mould'], profile: ['We survey old schools.', 'And barns.'], logo: 'northline.png' },
  ),
  'members/consultants/northline.png': await makePhoto({ width: 200, height: 80, format: 'png' }),
  'members/consultants/z-ecole.yaml': member(
    [{ company: 'Écoconseil Lièvre', city: 'Montréal', province: 'QC', latitude: 45.5, longitude: -73.57 }],
    { services: ['mould', 'lead'], profile: ['Replaced paragraph.'], custom: 'A **custom** description.' },
  ),
  'members/consultants/birch.yaml': member(
    [
      {
        company: 'Birch & O’Brien',
        name: 'Lee Example',
        secondaryName: 'Nobody Reachable',
        phone: '(705) 555-0102',
        city: 'Barrie',
        province: 'ON',
        latitude: 44.39,
        longitude: -79.69,
        approximate: true,
      },
    ],
    { services: ['asbestos'] },
  ),
  'members/consultants/nowhere.yaml': member([{ company: 'Aardvark Air', city: 'Guelph', province: 'ON' }]),
  'members/consultants/main.yaml': member([{ company: 'Same Spot Surveys', ...TORONTO }]),
  'members/consultants/hostile.yaml': member(
    [{ company: `Z ${HOSTILE}`, name: HOSTILE, address: HOSTILE, ...TORONTO, longitude: -79.9 }],
    { services: [HOSTILE], profile: [HOSTILE] },
  ),
  'members/consultants/pending.yaml': member([{ company: 'Pending Partners', ...TORONTO }], { draft: true }),
  'members/pre-qualified-contractors/northline.yaml': member([{ company: 'Northline Abatement', ...TORONTO }], {
    services: ['vermiculite'],
  }),
  'members/general-members/kettle.yaml': member([{ company: 'Kettle Supply', city: 'Halifax', province: 'NS' }]),
};

export const CONSULTANTS = [
  'Aardvark Air',
  'Birch & O’Brien',
  'Écoconseil Lièvre',
  'Northline Environmental',
  'Same Spot Surveys',
  `Z ${HOSTILE}`,
];

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Holds back the scripts that an open page asks for until the returned function is called, as a slow connection would. */
export async function holdIslands(page, scripts = '**/*.js') {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(scripts, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}
