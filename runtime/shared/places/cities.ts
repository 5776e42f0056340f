import { fold, squash } from '../text/fold.ts';
import { CITY_TABLE } from './city-table.ts';
import type { Position } from './geography.ts';
import { PROVINCES } from './provinces.ts';

export interface City extends Position {
  name: string;
  /** In full, such as "Ontario". */
  province: string;
  /** Such as "ON". */
  provinceCode: string;
}

export const CITIES: readonly City[] = (Object.keys(PROVINCES) as (keyof typeof PROVINCES)[]).flatMap((code) =>
  CITY_TABLE[code].map(([name, latitude, longitude]) => ({
    name,
    province: PROVINCES[code],
    provinceCode: code,
    latitude,
    longitude,
  })),
);

/** One spelling for "St. Thomas" and "saint thomas", "Québec" and "Quebec City", "Greater Sudbury" and "Sudbury". */
function spelling(name: string): string {
  return squash(
    fold(name)
      .replace(/\b(sainte?|ste)\b/g, 'st')
      .replace(/^\s*(greater|city of|town of)\s|\scity\s*$/g, ''),
  );
}

const SPELLINGS = new Map(CITIES.map((city) => [city, spelling(city.name)]));

/** The province may be its name or its two letters. With none, the city's name alone decides. */
export function findCity(city: string, province?: string): City | undefined {
  const name = spelling(city);
  const region = squash(province ?? '');
  return CITIES.find(
    (known) =>
      SPELLINGS.get(known) === name && ['', squash(known.province), squash(known.provinceCode)].includes(region),
  );
}
