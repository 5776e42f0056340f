// Reads what a visitor types, such as "asbestos removal near Barrie, ON", as words to find and a place to sort from.
import { type Gazetteer, provinceCodeOf, spelling } from '../places/gazetteer.ts';
import { mainCities } from '../places/main-cities.ts';
import { nearCity, type Origin } from './distance.ts';
import type { Listing } from './listing.ts';
import { readServices, TASK_WORDS, wordsIn } from './services.ts';

export interface Query {
  /** A member must have each of these. */
  words: string[];
  origin?: Origin | undefined;
  /** A postal code that could not be placed. It narrows nothing. */
  unplaced?: string | undefined;
}

const POSTAL_CODE = /\b([abceghj-nprstvxy]\d[a-z])(?:[\s-]?\d[a-z]?\d?)?\b/i;
/** Two cities have a letter to themselves. */
const CITY_BY_POSTAL_LETTER: Record<string, string> = { M: 'Toronto', H: 'Montréal' };
const SMALL_WORDS = ['a', 'and', 'area', 'around', 'at', 'by', 'for', 'in', 'me', 'my', 'near', 'nearby', 'the', 'to'];
const MOST_WORDS_IN_A_PLACE = 5;

export function hasWords(text: string, words: readonly string[]): boolean {
  return words.every((word) => text.includes(word));
}

function withUsualNames(typed: readonly string[]): string[] {
  const { services, rest } = readServices(typed);
  if (services.length === 0) return rest;
  // The last word may be unfinished, and the list should not empty on the way to "removal".
  const isTask = (word: string): boolean =>
    TASK_WORDS.some((task) => (word === typed.at(-1) ? task.startsWith(word) : task === word));
  return [...services.flatMap(wordsIn), ...rest.filter((word) => !isTask(word) && !SMALL_WORDS.includes(word))];
}

/** There is no table of postal codes, so a district is placed by a member's office in it. */
function placeDistrict(district: string, listings: readonly Listing[], places: Gazetteer): Origin | undefined {
  const offices = listings.flatMap((listing) => listing.offices);
  const position =
    offices.find((office) => office.position && office.postal?.startsWith(district))?.position ??
    places.find(CITY_BY_POSTAL_LETTER[district.charAt(0)] ?? '');
  return position && { value: district, position };
}

interface NamedPlace {
  origin: Origin;
  name: string;
  rest: string[];
}

/** The longest run of words that names a place, with the province after it if there is one. */
function takePlace(words: readonly string[], places: Gazetteer): NamedPlace | undefined {
  for (let length = Math.min(words.length, MOST_WORDS_IN_A_PLACE); length > 0; length--) {
    for (let start = 0; start + length <= words.length; start++) {
      const end = start + length;
      const name = words.slice(start, end).join(' ');
      const tail = [3, 2, 1].map((count) => words.slice(end, end + count)).find((run) => provinceCodeOf(run.join(' ')));
      const city = places.find(name, tail?.join(' '));
      const rest = [...words.slice(0, start), ...words.slice(end + (tail?.length ?? 0))];
      if (city) return { origin: nearCity(city), name, rest };
    }
  }
  return undefined;
}

export function readQuery(typed: string, listings: readonly Listing[], places: Gazetteer): Query {
  const [postal, district] = POSTAL_CODE.exec(typed) ?? [];
  const all = wordsIn(postal ? typed.replace(postal, ' ') : typed);
  const place = takePlace(all, places);
  const around = (words: readonly string[]): string[] =>
    withUsualNames(words).filter((word) => !SMALL_WORDS.includes(word));
  if (district) {
    const origin = placeDistrict(district.toUpperCase(), listings, places) ?? place?.origin;
    return { words: around(place?.rest ?? all), origin, unplaced: origin ? undefined : postal };
  }
  const words = withUsualNames(all);
  if (!place) return { words };

  // Villages share their names with firms, streets and people, and "Forest" should still find Forest Environmental.
  const literal = listings.filter((listing) => hasWords(listing.words, words));
  const isMeant =
    literal.length === 0 ||
    mainCities.find(place.name) ||
    literal.some(({ offices }) => offices.some(({ city }) => spelling(city) === spelling(place.name)));
  return isMeant ? { words: around(place.rest), origin: place.origin } : { words };
}
