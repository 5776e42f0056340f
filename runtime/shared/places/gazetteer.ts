import { fold, squash } from '../text/fold.ts';
import { kilometresBetween, type Position } from './geography.ts';
import { PROVINCES } from './provinces.ts';

export interface City extends Position {
  name: string;
  /** In full, such as "Ontario". */
  province: string;
  /** Such as "ON". */
  provinceCode: string;
}

type ProvinceCode = keyof typeof PROVINCES;

/** By province, "name|latitude|longitude" with semicolons between. `test/tools/make-places.ts` makes them. */
export type PlaceTable = Record<ProvinceCode, string>;

export interface Gazetteer {
  /** Every place of that name. The province may be its name or its two letters. */
  named(city: string, province?: string): City[];
  /** The one that is meant. Nothing when a province has two of that name far apart. */
  find(city: string, province?: string): City | undefined;
}

/** Wide enough for the outskirts of Ottawa or Sudbury, and too narrow to reach from Toronto to Barrie. */
export const CITY_RADIUS_KM = 50;

/** Most members and visitors are in Ontario, so it leads. */
export const PROVINCE_CODES = [...new Set(['ON', ...Object.keys(PROVINCES)])] as ProvinceCode[];

const CODE_BY_SPELLING = new Map(
  PROVINCE_CODES.flatMap((code) => [code, PROVINCES[code]].map((name) => [squash(name), code] as const)),
);

export function provinceCodeOf(province: string): ProvinceCode | undefined {
  return CODE_BY_SPELLING.get(squash(province));
}

/** One spelling for "St. Thomas" and "saint thomas", "Québec" and "Quebec City", "Greater Sudbury" and "Sudbury". */
export function spelling(name: string): string {
  return squash(
    fold(name)
      .replace(/\b(sainte?|ste)\b/g, 'st')
      .replace(/^\s*(greater|city of|town of)\s|\scity\s*$/g, ''),
  );
}

export function citiesIn(table: PlaceTable, code: ProvinceCode): City[] {
  return (table[code].match(/[^;]+/g) ?? []).map((row) => {
    const [name = '', latitude, longitude] = row.split('|');
    return {
      name,
      province: PROVINCES[code],
      provinceCode: code,
      latitude: Number(latitude),
      longitude: Number(longitude),
    };
  });
}

/** A province is indexed when it is first asked about, since most builds and visits need only one or two. */
function lookUpIn(table: PlaceTable): (name: string, code: ProvinceCode) => City[] {
  const indexes = new Map<ProvinceCode, Map<string, City[]>>();
  return (name, code) => {
    let index = indexes.get(code);
    if (!index) {
      index = new Map();
      for (const city of citiesIn(table, code)) {
        const key = spelling(city.name);
        index.set(key, [...(index.get(key) ?? []), city]);
      }
      indexes.set(code, index);
    }
    return index.get(name) ?? [];
  };
}

/** An earlier table wins, so a bare "Richmond" is the city in British Columbia and not the village in Ontario. */
export function gazetteer(...tables: PlaceTable[]): Gazetteer {
  const lookUps = tables.map(lookUpIn);

  function named(city: string, province?: string): City[] {
    const name = spelling(city);
    const wanted = province ? provinceCodeOf(province) : undefined;
    const codes = PROVINCE_CODES.filter((code) => !province || code === wanted);
    for (const lookUp of lookUps) {
      for (const code of codes) {
        const found = lookUp(name, code);
        if (found.length > 0) return found;
      }
    }
    return [];
  }

  function find(city: string, province?: string): City | undefined {
    const [first, ...namesakes] = named(city, province);
    return first && namesakes.every((other) => kilometresBetween(first, other) <= CITY_RADIUS_KM) ? first : undefined;
  }

  return { named, find };
}
