import { MAIN_CITIES } from '../../runtime/shared/places/main-cities.ts';

const CITIES = MAIN_CITIES.flat();
const STARTS = ['Alder', 'Birch', 'Cedar', 'Élan', 'Fern', 'Granite', 'Harbour', 'Iron', 'Juniper', 'Kestrel'];
const ENDS = ['Abatement', 'Environmental', 'Engineering', 'Laboratories', 'Restoration', 'Supply', 'Hygiene'];
const SERVICES = ['asbestos', 'lead', 'mould', 'vermiculite', 'indoor air quality'];

function memberFile(number) {
  const company = `${STARTS[number % STARTS.length]} ${ENDS[number % ENDS.length]} ${number}`;
  const contacts = Array.from({ length: number % 5 === 0 ? 3 : 1 }, (_, office) => {
    const { name: city, province, latitude, longitude } = CITIES[(number + office * 37) % CITIES.length];
    const reach = { phone: '416-555-0100 ext. 12', email: `office${number}@example.com`, website: 'www.example.com' };
    return {
      company,
      name: 'Dana Example',
      address: `${number} Main St`,
      city,
      province,
      latitude,
      longitude,
      ...reach,
    };
  });
  const profile = [`${company} surveys, removes and tests hazardous materials in homes, schools and plants.`];
  return JSON.stringify({ contacts, services: SERVICES.slice(number % 5), profile }, null, 2);
}

/** Content files for `count` consultants, firm-0 onwards. One in five has three offices. */
export function manyMembers(count) {
  return Object.fromEntries(
    Array.from({ length: count }, (_, number) => [`members/consultants/firm-${number}.yaml`, memberFile(number)]),
  );
}
