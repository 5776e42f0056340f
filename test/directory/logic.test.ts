import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { closestQuery } from '../../runtime/shared/members/closest-query.ts';
import { describeDistance, nearCity, readNear } from '../../runtime/shared/members/distance.ts';
import { filterMembers } from '../../runtime/shared/members/filter.ts';
import { listingWords, searchable } from '../../runtime/shared/members/listing.ts';
import { serviceKey } from '../../runtime/shared/members/services.ts';
import { allPlaces } from '../../runtime/shared/places/all-places.ts';
import { kilometresBetween } from '../../runtime/shared/places/geography.ts';
import mainTable from '../../runtime/shared/places/main-cities.json' with { type: 'json' };
import { MAIN_CITIES, mainCities } from '../../runtime/shared/places/main-cities.ts';
import { centreToReveal, PIN_SIZE, spreadOut } from '../../runtime/shared/places/map-layout.ts';
import otherTable from '../../runtime/shared/places/other-places.json' with { type: 'json' };
import { PROVINCES } from '../../runtime/shared/places/provinces.ts';
import { excerpt, highlight } from '../../runtime/shared/search/excerpt.ts';
import { termOf } from '../../runtime/shared/search/terms.ts';
import { mainText } from '../../templates/files/search/main-text.ts';
import { officeId } from '../../templates/pages/members/offices.ts';
import { makePlaces } from '../tools/make-places.ts';

const SEEDED = { seed: 5, numRuns: 200 };
const findCity = allPlaces.find;

test('the tables of places are as GeoNames makes them', () => {
  assert.deepEqual(makePlaces(), { 'main-cities.json': mainTable, 'other-places.json': otherTable });
});

test('a city is found whatever its case, accents or way of writing Saint', () => {
  for (const [typed, province, name] of [
    ['TORONTO', 'on', 'Toronto'],
    ['Montreal', 'Québec', 'Montréal'],
    ['Saint Catharines', 'Ontario', 'St. Catharines'],
    ['sault sainte marie', 'ON', 'Sault Ste. Marie'],
    ['St Johns', 'NL', 'St. John’s'],
    ['St. John', 'NB', 'Saint John'],
    ['Quebec', 'QC', 'Québec City'],
    ['Greater Sudbury', 'ON', 'Sudbury'],
    ['Toronto', 'Alberta', undefined],
    ['Windsor', 'Nova Scotia', 'Windsor'],
    ['Wawa', 'ON', 'Wawa'],
    ['North York', 'ON', 'North York'],
    ['Buffalo', 'New York', undefined],
    // Two of that name, 630 km apart.
    ['Fairview', 'AB', undefined],
    ['', 'ON', undefined],
  ]) {
    assert.equal(findCity(typed, province)?.name, name, typed);
  }
});

test('every province and territory has a city, and every city is read back from its own address', () => {
  const cities = MAIN_CITIES.flat();
  assert.deepEqual(new Set(cities.map((city) => city.province)), new Set(Object.values(PROVINCES)));
  for (const city of cities) {
    for (const places of [mainCities, allPlaces]) {
      for (const near of [nearCity(city).value, city.name]) assert.deepEqual(readNear(near, places).position, city);
    }
  }
});

test('Toronto is about 350 km from Ottawa and 3,360 km from Vancouver', () => {
  const fromToronto = (name) => Math.round(kilometresBetween(findCity('Toronto'), findCity(name)) / 10) * 10;
  assert.deepEqual(['Toronto', 'Ottawa', 'Vancouver'].map(fromToronto), [0, 350, 3360]);
});

test('"near" takes a city or a position on Earth, and nothing else', () => {
  assert.equal(readNear('barrie', allPlaces).value, 'Barrie, ON');
  assert.equal(readNear('44.38912,-79.69034', allPlaces).value, '44.39, -79.69');
  for (const typed of ['', ',', '44.39', '44.39,', '91,0', '0,181', '1,2,3', 'NaN,NaN', 'Atlantis', 'Barrie, BC']) {
    assert.equal(readNear(typed, allPlaces), undefined, typed);
  }
});

test('a distance never reads as 0 km', () => {
  const office = { city: 'Toronto', approximate: false };
  assert.equal(describeDistance({ office, kilometres: 0.3 }), 'Under 1 km to Toronto office');
});

const NO_FILTERS = { q: '', service: '', category: '', province: '', near: '' };

function listing(name, services, ...places) {
  const offices = places.map(([city, postal]) => {
    const position = findCity(city);
    return { city, province: position.province, postal, position, approximate: false };
  });
  const facts = { services: services.map(serviceKey), offices };
  const words = listingWords([name, ...services, ...places.flat()].join(' '), facts);
  return { label: name, name: searchable(name), words, category: '', ...facts };
}

const finds = (text, q) => filterMembers([listing(text, [])], { ...NO_FILTERS, q }, allPlaces).matches.length === 1;

const MEMBERS = [
  listing('Aurora Air', ['IAQ'], ['Halifax']),
  listing('Birch Removal', ['asbestos'], ['Barrie', 'L4M 6G5']),
  listing('Forest Labs', ['Mold', 'lead'], ['Toronto', 'M5H 2N2']),
  listing('Nickel', ['asbestos', 'mould'], ['Mississauga'], ['Sudbury'], ['Gatineau']),
  listing('Pacific', ['mould'], ['Burnaby']),
];
const filtered = (filters) => filterMembers(MEMBERS, { ...NO_FILTERS, ...filters }, allPlaces);

test('a place in the query sorts by distance, and everyday words find a service', () => {
  for (const [q, initials, origin] of [
    ['asbestos removal', 'BN'],
    ['asbestos rem', 'BN'],
    ['Asbestos abatement contractors near me', 'BN'],
    ['black mold testing', 'FNP'],
    ['lead paint', 'F'],
    ['air quality', 'A'],
    ['removal', 'B'],
    ['mould Newmarket', 'FNP', 'Newmarket, ON'],
    ['mold removal in Wawa, Ontario', 'NFP', 'Wawa, ON'],
    ['Orillia', 'BFNAP', 'Orillia, ON'],
    ['Vancouver BC', 'PNBFA', 'Vancouver, BC'],
    ['sault ste marie asbestos', 'NB', 'Sault Ste. Marie, ON'],
    ['Windsor, Nova Scotia', 'ANFBP', 'Windsor, NS'],
    ['mould BC', 'P'],
    ['L4M6G5', 'BFNAP', 'L4M'],
    ['mould l4m 1a1', 'FNP', 'L4M'],
    ['asbestos H2X 1Y4', 'NB', 'H2X'],
    ['Forest', 'F'],
    ['Aurora', 'AFBNP', 'Aurora, ON'],
    ['plumber Orillia', '', 'Orillia, ON'],
  ]) {
    const results = filtered({ q });
    const found = results.matches.map(({ member }) => member.label[0]).join('');
    assert.deepEqual([found, results.origin?.value], [initials, origin], q);
  }
  assert.deepEqual(filtered({ q: 'lead R3C 4T3' }).query, { words: ['lead'], origin: undefined, unplaced: 'R3C 4T3' });
});

test('the nearest office comes first, and a province keeps distances to its own offices', () => {
  const first = (filters) => filtered({ q: 'nickel', ...filters }).matches[0].offices[0];
  assert.equal(first({}).office.city, 'Mississauga');
  assert.equal(first({ near: 'Sudbury' }).office.city, 'Sudbury');
  assert.equal(first({ province: 'Quebec' }).office.city, 'Gatineau');
  assert.match(describeDistance(first({ near: 'Ottawa', province: 'Ontario' })), /^3\d\d km to Mississauga office$/);
});

test('a query that finds nobody has a closest one that does', () => {
  const closest = (typed) => closestQuery(typed, MEMBERS, (q) => filtered({ q }).matches.length > 0);
  assert.deepEqual(['asbestoes', 'mould Newmarkt', 'cheap asbestos', 'best cheap lead', 'zzzz'].map(closest), [
    'asbestos',
    'mould newmarket',
    'asbestos',
    'lead',
    undefined,
  ]);
});

test('an office’s link never passes to another office, whichever of them close', () => {
  const office = fc.record({
    city: fc.constantFrom('Toronto', 'Barrie'),
    address: fc.constantFrom('12 Main St', '9 King St', '12 Main St, Unit 4', undefined),
  });
  const firm = fc.uniqueArray(office, { selector: JSON.stringify, minLength: 1 });
  fc.assert(
    fc.property(firm, fc.nat(), (contacts, seed) => {
      const before = new Map(contacts.map((contact) => [officeId({ slug: 'a', contacts }, contact), contact]));
      const left = contacts.toSpliced(seed % contacts.length, 1).reverse();
      return left.every((contact) => before.get(officeId({ slug: 'a', contacts: left }, contact)) === contact);
    }),
    SEEDED,
  );
  const twins = [
    { city: 'Barrie', name: 'Dana' },
    { city: 'Barrie', name: 'Lee' },
    { city: 'Barrie', name: 'Lee' },
  ];
  assert.equal(new Set(twins.map((contact) => officeId({ slug: 'a', contacts: twins }, contact))).size, 3);
});

test('typed words match in any order, whatever their case, accents and punctuation', () => {
  const text = 'Écoconseil O’Brien (416) 555-0100 mould';
  for (const q of ['ECOCONSEIL', "o'brien éco", 'obrien', '416-555-0100', '4165550100', 'mold', ' ', '.*'])
    assert.ok(finds(text, q), q);
  for (const q of ['ecoconseil lead', '417', '北京']) assert.ok(!finds(text, q), q);
});

test('any name finds itself', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (name) => finds(name, name)),
    SEEDED,
  );
});

test('pins at one spot never overlap, and a pin alone is not moved', () => {
  for (let crowd = 2; crowd <= 30; crowd++) {
    const [alone, ...offsets] = spreadOut([findCity('Ottawa'), ...Array(crowd).fill(findCity('Toronto'))]);
    assert.deepEqual(alone, { x: 0, y: 0 });
    for (const [index, a] of offsets.entries()) {
      for (const b of offsets.slice(index + 1)) {
        assert.ok(Math.abs(a.x - b.x) >= PIN_SIZE.width || Math.abs(a.y - b.y) >= PIN_SIZE.height);
      }
    }
  }
});

test('the map moves only for a pin that is out of view or behind the card', () => {
  const view = { north: 45, south: 43, west: -82, east: -78 };
  assert.equal(centreToReveal({ latitude: 44, longitude: -81 }, view, 0), undefined);
  assert.deepEqual(centreToReveal({ latitude: 44, longitude: -81 }, view, 0.5), { latitude: 44, longitude: -82 });
  assert.deepEqual(centreToReveal({ latitude: 49, longitude: -80 }, view, 0), { latitude: 49, longitude: -80 });
  assert.deepEqual(centreToReveal({ latitude: 44, longitude: -123 }, view, 0), { latitude: 44, longitude: -123 });
});

test('highlighting loses no text, and marks words as they are written', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      const spans = highlight(text, text.split(' ').map(termOf));
      return spans.map((span) => span.text).join('') === text;
    }),
    SEEDED,
  );
  const marked = highlight('Moulds in Québec', ['mold', 'quebec'].map(termOf)).filter((span) => span.isMatch);
  assert.deepEqual(
    marked.map((span) => span.text),
    ['Moulds', 'Québec'],
  );
});

test('an excerpt is the passage with the most of the words', () => {
  const filler = 'word '.repeat(60);
  const passage = excerpt(`Lead first. ${filler}Old lead paint. ${filler}`, ['lead', 'paint']);
  assert.match(passage, /^… (word )+Old lead paint\. (word )+…$/);
  assert.equal(excerpt('Short text.', ['absent']), 'Short text.');
});

test('a page’s text is what a visitor reads, without its heading, menus and forms', () => {
  const html =
    '<main id="main"><h1>Title</h1><nav><a href="/">Tab</a></nav><h2>R&amp;D &amp;lt;</h2>' +
    '<p>Ask <a href="/x">us<span class="visually-hidden"> (new tab)</span></a>.</p><form>Send</form>';
  assert.deepEqual(mainText(html), ['R&D &lt;', 'Ask us.']);
});
