export interface Position {
  latitude: number;
  longitude: number;
}

const EARTH_RADIUS_KM = 6371;
const RADIANS_PER_DEGREE = Math.PI / 180;

/** As the crow flies. */
export function kilometresBetween(from: Position, to: Position): number {
  const northward = Math.sin(((to.latitude - from.latitude) * RADIANS_PER_DEGREE) / 2);
  const eastward = Math.sin(((to.longitude - from.longitude) * RADIANS_PER_DEGREE) / 2);
  const narrowing = Math.cos(from.latitude * RADIANS_PER_DEGREE) * Math.cos(to.latitude * RADIANS_PER_DEGREE);
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(northward ** 2 + narrowing * eastward ** 2)));
}

/** Nothing unless both coordinates are given: half a position is no pin. */
export function positionOf(place: {
  latitude?: number | undefined;
  longitude?: number | undefined;
}): Position | undefined {
  const { latitude, longitude } = place;
  return latitude === undefined || longitude === undefined ? undefined : { latitude, longitude };
}
