import { citiesIn, gazetteer, PROVINCE_CODES } from './gazetteer.ts';
import table from './main-cities.json' with { type: 'json' };

/** Each province's cities, the better known first. */
export const MAIN_CITIES = PROVINCE_CODES.map((code) => citiesIn(table, code));

export const mainCities = gazetteer(table);
