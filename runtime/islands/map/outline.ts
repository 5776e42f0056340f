// The land beneath the tiles: what a visitor sees while they load, or when they cannot.
import L from 'leaflet';
import { MAIN_CITIES } from '../../shared/places/main-cities.ts';
import outline from './outline.json';

const STEPS_PER_DEGREE = 200;
/** Roughly what a name takes up, in pixels, with room to breathe. */
const LABEL = { perLetter: 7, margin: 26, height: 24 };

/** Each province's best-known city, then each one's second, and so on. */
const PLACES = MAIN_CITIES.flatMap((cities) =>
  cities.map(({ name, latitude, longitude }, rank) => ({ name, at: L.latLng(latitude, longitude), rank })),
).sort((a, b) => a.rank - b.rank);

/** A line is "north,east" pairs, each counted in steps from the one before. */
function decode(line: string): L.LatLngTuple[] {
  let [lat, lng] = [0, 0];
  return line.split(' ').map((pair) => {
    const [north = 0, east = 0] = pair.split(',').map(Number);
    lat += north;
    lng += east;
    return [lat / STEPS_PER_DEGREE, lng / STEPS_PER_DEGREE];
  });
}

/** Leaflet treats a string as HTML, and an element as it is. */
export function textElement(text: string): HTMLElement {
  return Object.assign(document.createElement('span'), { textContent: text });
}

/** As many names as fit at the map's zoom without touching. */
function cityLabels(map: L.Map, pane: string, nameOf: (name: string) => string): L.Marker[] {
  const taken: L.Bounds[] = [];
  // Small towns wait for a closer view, even where there is room for them.
  const worthNaming = PLACES.filter(({ rank }) => rank < 3 * 2 ** (map.getZoom() - 3));
  return worthNaming.flatMap(({ name, at }) => {
    const half = L.point(name.length * LABEL.perLetter + LABEL.margin, LABEL.height).divideBy(2);
    const room = L.bounds(map.project(at).subtract(half), map.project(at).add(half));
    if (taken.some((other) => other.overlaps(room))) return [];
    taken.push(room);
    const icon = L.divIcon({ className: 'outline-city', html: textElement(nameOf(name)), iconSize: [0, 0] });
    return L.marker(at, { pane, icon, interactive: false, keyboard: false });
  });
}

export function drawOutline(map: L.Map, nameOf = (name: string): string => name): void {
  const pane = 'outline';
  map.createPane(pane).setAttribute('aria-hidden', 'true');
  const options = { renderer: L.svg({ pane, padding: 1 }), interactive: false, smoothFactor: 0.5 };
  for (const layer of ['abroad', 'provinces', 'lakes'] as const) {
    const shapes = outline[layer].map((rings) => rings.map(decode));
    L.polygon(shapes, { ...options, className: `outline-${layer}` }).addTo(map);
  }
  L.polyline(outline.rivers.map(decode), { ...options, className: 'outline-rivers' }).addTo(map);

  let labels = L.layerGroup(cityLabels(map, pane, nameOf)).addTo(map);
  map.on('zoomend', () => {
    labels.remove();
    labels = L.layerGroup(cityLabels(map, pane, nameOf)).addTo(map);
  });
}

const LICENCE_LINK = '<a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noopener">$&</a>';

/** Staff type the tiles' credit as text. OpenStreetMap's terms ask that its name lead to its licence. */
export function creditHtml(attribution: string): string {
  return textElement(attribution).innerHTML.replace(/OpenStreetMap/i, LICENCE_LINK);
}
