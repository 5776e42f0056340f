// Where an office is. Coordinates far from their city are a slip or a leftover, and are never trusted.
import { allPlaces } from '../runtime/shared/places/all-places.ts';
import { CITY_RADIUS_KM } from '../runtime/shared/places/gazetteer.ts';
import { kilometresBetween, type Position, positionOf } from '../runtime/shared/places/geography.ts';

interface Office {
  city: string;
  province: string;
  latitude?: number | undefined;
  longitude?: number | undefined;
  approximate?: boolean;
}

interface Whereabouts {
  position: Position | undefined;
  approximate: boolean;
}

/** How far its coordinates are from its city, when that is too far. Nothing for a city that is not known. */
export function kilometresAstray(office: Office): number | undefined {
  const position = positionOf(office);
  const namesakes = position ? allPlaces.named(office.city, office.province) : [];
  if (!position || namesakes.length === 0) return undefined;
  const nearest = Math.min(...namesakes.map((city) => kilometresBetween(city, position)));
  return nearest > CITY_RADIUS_KM ? Math.round(nearest) : undefined;
}

export function cityCentre({ city, province }: Office): Whereabouts {
  const position = positionOf(allPlaces.find(city, province) ?? {});
  return { position, approximate: position !== undefined };
}

/** For the map, where blank coordinates mean no pin. */
export function pinOf(office: Office): Whereabouts {
  const position = positionOf(office);
  return kilometresAstray(office)
    ? cityCentre(office)
    : { position, approximate: Boolean(position && office.approximate) };
}

/** For distances, where a city's centre is better than nothing. */
export function whereabouts(office: Office): Whereabouts {
  return positionOf(office) ? pinOf(office) : cityCentre(office);
}
