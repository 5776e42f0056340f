import { type City, findCity } from '../places/cities.ts';
import { kilometresBetween, type Position } from '../places/geography.ts';
import { fold } from '../text/fold.ts';

export interface ListedOffice {
  city: string;
  province: string;
  position: Position | undefined;
  approximate: boolean;
}

/** What the filter knows about a member. */
export interface Listing {
  /** From `searchable()`. */
  words: string;
  category: string;
  /** From `serviceKey()`. */
  services: readonly string[];
  offices: readonly ListedOffice[];
}

/** An empty value leaves that filter off. */
export type Filters = Record<'q' | 'service' | 'category' | 'province', string>;

export interface Nearest {
  office: ListedOffice;
  kilometres: number;
}

export function serviceKey(service: string): string {
  return fold(service).replace(/\s+/g, ' ');
}

/** Punctuation is dropped here and splits what is typed, so "obrien", "o'brien" and "416 555" all find their firm. */
export function searchable(text: string): string {
  const words = fold(text).replace(/[^\p{L}\p{N}\s]/gu, '');
  return /mou?ld/.test(words) ? `${words} mould mold` : words;
}

export function matcher({ q, service, category, province }: Filters): (listing: Listing) => boolean {
  const typed = fold(q).split(/[^\p{L}\p{N}]+/u);
  return (listing) =>
    (!category || listing.category === category) &&
    (!service || listing.services.includes(service)) &&
    (!province || listing.offices.some((office) => office.province === province)) &&
    typed.every((word) => listing.words.includes(word));
}

export function nearestOffice(listing: Listing, origin: Position): Nearest | undefined {
  let nearest: Nearest | undefined;
  for (const office of listing.offices) {
    if (!office.position) continue;
    const kilometres = kilometresBetween(origin, office.position);
    if (!nearest || kilometres < nearest.kilometres) nearest = { office, kilometres };
  }
  return nearest;
}

const wholeNumber = new Intl.NumberFormat('en-CA', { maximumFractionDigits: 0 });

export function describeDistance(nearest: Nearest | undefined): string {
  if (!nearest) return 'Distance not known';
  const { office, kilometres } = nearest;
  const distance = kilometres < 1 ? 'Under 1 km' : `${wholeNumber.format(kilometres)} km`;
  return `${distance} to ${office.city} office${office.approximate ? ' (approximate: city centre)' : ''}`;
}

export function nearCity(city: City): string {
  return `${city.name}, ${city.provinceCode}`;
}

/** Rounded to about a kilometre, since it goes into an address that may be shared. */
export function nearPosition({ latitude, longitude }: Position): string {
  return `${latitude.toFixed(2)}, ${longitude.toFixed(2)}`;
}

/** Reads "Barrie, ON", "barrie" or "44.39,-79.69". `value` is the same place as the filter itself writes it. */
export function readNear(near: string): { value: string; position: Position; isCity: boolean } | undefined {
  const [first = '', second, extra] = near.split(',').map((part) => part.trim());
  if (extra !== undefined) return undefined;
  if ([first, second].every((part) => /^-?\d+(\.\d+)?$/.test(part ?? ''))) {
    const position = { latitude: Number(first), longitude: Number(second) };
    const onEarth = Math.abs(position.latitude) <= 90 && Math.abs(position.longitude) <= 180;
    return onEarth ? { value: nearPosition(position), position, isCity: false } : undefined;
  }
  const city = first ? findCity(first, second) : undefined;
  return city && { value: nearCity(city), position: city, isCity: true };
}
