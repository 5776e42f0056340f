// Tells an office that has moved from one whose address is only written another way.
import { wordsIn } from '../../runtime/shared/members/services.ts';
import { allPlaces } from '../../runtime/shared/places/all-places.ts';
import { CITY_RADIUS_KM, spelling } from '../../runtime/shared/places/gazetteer.ts';
import { kilometresBetween } from '../../runtime/shared/places/geography.ts';
import { fold } from '../../runtime/shared/text/fold.ts';
import type { Contact } from '../collections/members.ts';
import { nearest } from '../kit/suggest.ts';

/** Names that addresses still use for parts of a city. */
const DISTRICTS = {
  Toronto:
    'Agincourt, Don Mills, Downsview, East York, Etobicoke, North York, Rexdale, Scarborough, Weston, Willowdale, York',
  Ottawa: 'Barrhaven, Gloucester, Kanata, Manotick, Nepean, Orléans, Stittsville, Vanier',
  Hamilton: 'Ancaster, Dundas, Flamborough, Stoney Creek, Waterdown',
  Vaughan: 'Concord, Kleinburg, Maple, Thornhill, Woodbridge',
  Markham: 'Thornhill, Unionville',
  Mississauga: 'Malton, Port Credit, Streetsville',
  Montréal: 'Anjou, Lachine, LaSalle, Saint-Laurent, Saint-Léonard, Verdun',
  Gatineau: 'Aylmer, Hull',
  Québec: 'Beauport, Charlesbourg, Sainte-Foy',
  Halifax: 'Bedford, Dartmouth',
};

const CITY_AND_DISTRICT = new Set(
  Object.entries(DISTRICTS).flatMap(([city, districts]) =>
    districts.split(', ').map((district) => [spelling(city), spelling(district)].sort().join()),
  ),
);

const UNIT =
  /\b(unit|suite|ste|apt|bureau|local|floor|fl|room)\b[.\s#]*([a-z]?-?\d+[a-z]?|[a-z])\b|#\s*\w+|\b\d+(st|nd|rd|th|e) (floor|fl|etage)\b|^\s*\w+\s*[-–]\s*(?=\d)/g;

/** A kind of street, or a small word that one spelling has and another drops. */
const FILLER = new Set(
  (
    'av ave avenue blvd boul boulevard ch chemin cir circle court cres crescent crt ct dr drive highway hwy lane ln ' +
    'parkway pkwy pky pl place rd road rue saint sainte sq square st ste street terr terrace trail way de du la the'
  ).split(' '),
);

const DIRECTION = /^([nsewo]|[ns][ew]|north|south|east|west|nord|sud|est|ouest)$/;

function streetOf(address: string): { numbers: string; name: string; direction: string } {
  const words = wordsIn(fold(address).replace(UNIT, ' ')).filter((word) => !FILLER.has(word));
  const directions = words.filter((word) => DIRECTION.test(word));
  return {
    numbers: words.flatMap((word) => word.match(/^\d+/) ?? []).join(),
    name: words.filter((word) => !/^\d/.test(word) && !directions.includes(word)).join(''),
    direction: directions.map((word) => (word.length > 2 ? word.charAt(0) : word).replace('o', 'w')).join(''),
  };
}

function isSlipFor(a: string, b: string): boolean {
  return a === b || (a.length > 4 && nearest(a, [b]) !== undefined);
}

/** Undefined when either has no address. Another suite is the same building. */
export function sameBuilding(a: Contact, b: Contact): boolean | undefined {
  if (!a.address || !b.address) return undefined;
  const [one, other] = [streetOf(a.address), streetOf(b.address)];
  const sameSide = !one.direction || !other.direction || one.direction === other.direction;
  return one.numbers === other.numbers && sameSide && isSlipFor(one.name, other.name);
}

/** Also a city and one of its districts, or a city and a misspelling of it. */
export function sameCity(a: Contact, b: Contact): boolean {
  if (a.province !== b.province) return false;
  const [one, other] = [spelling(a.city), spelling(b.city)];
  if (one === other || CITY_AND_DISTRICT.has([one, other].sort().join())) return true;
  const known = [a, b].filter(({ city, province }) => allPlaces.named(city, province).length > 0);
  return known.length === 1 && isSlipFor(one, other);
}

function mayBeNeighbours(a: Contact, b: Contact): boolean {
  const [one, other] = [a, b].map(({ city, province }) => allPlaces.find(city, province));
  return a.province === b.province && (!one || !other || kilometresBetween(one, other) <= CITY_RADIUS_KM);
}

export function hasMoved(old: Contact, next: Contact): boolean {
  const building = sameBuilding(old, next);
  const samePostal = old.postal !== undefined && old.postal === next.postal;
  if (sameCity(old, next)) return building === false && !samePostal;
  // One building may go by its village's name, or by its township's.
  return !((building ?? samePostal) && mayBeNeighbours(old, next));
}
