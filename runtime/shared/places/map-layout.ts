import type { Position } from './geography.ts';

/** The part of the world that a map shows, in degrees. */
export interface View {
  north: number;
  south: number;
  east: number;
  west: number;
}

export interface Offset {
  x: number;
  y: number;
}

/** In pixels. A pin's point is the middle of its bottom edge. */
export const PIN_SIZE = { width: 28, height: 36 };

/** A pin this near an edge, as a share of the view, is partly cut off. */
const EDGE = 0.1;

/** Sets pins that share a spot side by side, so that each can be clicked. Gives each one's shift in pixels. */
export function spreadOut(positions: readonly Position[]): Offset[] {
  const spots = positions.map(({ latitude, longitude }) => `${latitude.toFixed(4)},${longitude.toFixed(4)}`);
  const crowds = new Map<string, number>();
  const places = spots.map((spot) => {
    const place = crowds.get(spot) ?? 0;
    crowds.set(spot, place + 1);
    return { spot, place };
  });
  return places.map(({ spot, place }) => {
    const crowd = crowds.get(spot) ?? 1;
    const columns = Math.ceil(Math.sqrt(crowd));
    const rows = Math.ceil(crowd / columns);
    return {
      x: ((place % columns) - (columns - 1) / 2) * PIN_SIZE.width,
      y: (Math.floor(place / columns) - (rows - 1) / 2) * PIN_SIZE.height,
    };
  });
}

/**
 * Where to centre the map so that `position` is seen, or nothing if it already is.
 * `covered` is the share of the map's width, from the left, that the info card hides.
 */
export function centreToReveal(position: Position, view: View, covered: number): Position | undefined {
  const width = view.east >= view.west ? view.east - view.west : view.east - view.west + 360;
  const across = ((position.longitude - view.west + 720) % 360) / width;
  const up = (position.latitude - view.south) / (view.north - view.south);
  if (across > covered + EDGE / 2 && across < 1 - EDGE / 2 && up > EDGE && up < 1 - EDGE) return undefined;
  return { latitude: position.latitude, longitude: position.longitude - (width * covered) / 2 };
}
