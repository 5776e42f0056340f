import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { describeDistance, matcher, nearCity, readNear, searchable } from '../../runtime/shared/members/filter.ts';
import { CITIES, findCity } from '../../runtime/shared/places/cities.ts';
import { kilometresBetween } from '../../runtime/shared/places/geography.ts';
import { centreToReveal, PIN_SIZE, spreadOut } from '../../runtime/shared/places/map-layout.ts';
import { PROVINCES } from '../../runtime/shared/places/provinces.ts';
import { excerpt, highlight } from '../../runtime/shared/search/excerpt.ts';
import { termOf } from '../../runtime/shared/search/terms.ts';
import { mainText } from '../../templates/files/search/main-text.ts';

const SEEDED = { seed: 5, numRuns: 200 };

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
    ['Windsor', 'Nova Scotia', undefined],
    ['', 'ON', undefined],
  ]) {
    assert.equal(findCity(typed, province)?.name, name, typed);
  }
});

test('every province and territory has a city, and every city is read back from its own address', () => {
  assert.deepEqual(new Set(CITIES.map((city) => city.province)), new Set(Object.values(PROVINCES)));
  for (const city of CITIES) assert.equal(readNear(nearCity(city)).position, city);
});

test('Toronto is about 350 km from Ottawa and 3,360 km from Vancouver', () => {
  const fromToronto = (name) => Math.round(kilometresBetween(findCity('Toronto'), findCity(name)) / 10) * 10;
  assert.deepEqual(['Toronto', 'Ottawa', 'Vancouver'].map(fromToronto), [0, 350, 3360]);
});

test('"near" takes a city or a position on Earth, and nothing else', () => {
  assert.equal(readNear('barrie').value, 'Barrie, ON');
  assert.equal(readNear('44.38912,-79.69034').value, '44.39, -79.69');
  for (const typed of ['', ',', '44.39', '44.39,', '91,0', '0,181', '1,2,3', 'NaN,NaN', 'Atlantis', 'Barrie, BC']) {
    assert.equal(readNear(typed), undefined, typed);
  }
});

test('a distance never reads as 0 km', () => {
  const office = { city: 'Toronto', approximate: false };
  assert.equal(describeDistance({ office, kilometres: 0.3 }), 'Under 1 km to Toronto office');
});

const finds = (text, q) =>
  matcher({ q, service: '', category: '', province: '' })({ words: searchable(text), services: [], offices: [] });

test('typed words match in any order, whatever their case, accents and punctuation', () => {
  const text = 'Écoconseil O’Brien (416) 555-0100 mould';
  for (const q of ['ECOCONSEIL', "o'brien éco", 'obrien', '416-555-0100', 'mold', ' ', '.*'])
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

test('a page’s text is what a visitor reads in its main part', () => {
  const html =
    '<header>Menu</header><main id="main"><h1>Title</h1><nav><a href="/">Tab</a></nav><h2>R&amp;D &amp;lt;</h2>' +
    '<p>Ask <a href="/x">us<span class="visually-hidden"> (new tab)</span></a>.</p><form>Send</form></main><footer>Foot</footer>';
  assert.deepEqual(mainText(html), ['R&D &lt;', 'Ask us.']);
});
