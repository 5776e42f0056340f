import L from 'leaflet';
import 'leaflet/dist/leaflet.css';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { CENTRE, PIN_PATH, ZOOM } from '../../../../../../runtime/islands/map/appearance.ts';
import { creditHtml, drawOutline } from '../../../../../../runtime/islands/map/outline.ts';
import { allPlaces } from '../../../../../../runtime/shared/places/all-places.ts';
import { PIN_SIZE } from '../../../../../../runtime/shared/places/map-layout.ts';
import { provinceCodeOf } from '../../../../../../runtime/shared/places/province-names.ts';
import { useAdmin } from '../../../frame/context.ts';
import { Confirm } from '../../../ui/Dialog.tsx';
import '../../../../../../runtime/islands/map/LeafletCanvas.css';
import './PinDialog.css';

export type Point = L.LatLngLiteral;

const STREET_ZOOM = 16;
const CITY_ZOOM = 12;

/** The map opens on the pin, or else on a city that is named beside it. */
function firstView(pin: Point | undefined, words: string[]): L.MapOptions {
  if (pin) return { center: pin, zoom: STREET_ZOOM };
  const province = words.findLast(provinceCodeOf);
  const city = words.map((word) => allPlaces.find(word, province)).find(Boolean);
  return city ? { center: [city.latitude, city.longitude], zoom: CITY_ZOOM } : { center: CENTRE, zoom: ZOOM };
}

interface PinDialogProps {
  pin: Point | undefined;
  words: string[];
  onPlace: (point: Point) => void;
  onClose: () => void;
}

/** The pin stays in the middle and the map moves beneath it, which a finger, a mouse and the arrow keys can all do. */
export default function PinDialog({ pin, words, onPlace, onClose }: PinDialogProps): ReactElement {
  const [{ view, tiles }] = useState({ view: firstView(pin, words), tiles: useAdmin().map });
  const [container, setContainer] = useState<HTMLElement | null>(null);
  const map = useRef<L.Map>(undefined);

  useEffect(() => {
    if (!container) return;
    const aroundPin = { scrollWheelZoom: 'center', touchZoom: 'center', doubleClickZoom: 'center' } as const;
    const drawn = L.map(container, { ...view, ...aroundPin, minZoom: 3, keyboardPanDelta: 30, zoomAnimation: false });
    drawn.attributionControl.setPrefix(false);
    drawn.on('click', ({ latlng }) => drawn.panTo(latlng, { animate: false }));
    drawOutline(drawn);
    if (tiles) {
      const attribution = creditHtml(tiles.attribution);
      // OpenStreetMap refuses a request that does not say which site it is for.
      L.tileLayer(tiles.tiles, { attribution, referrerPolicy: 'origin' }).addTo(drawn);
    }
    map.current = drawn;
    return () => void drawn.remove();
  }, [container, view, tiles]);

  return (
    <Confirm
      title="Place the pin"
      action="Use this spot"
      wide
      onConfirm={() => map.current && onPlace(map.current.getCenter().wrap())}
      onClose={onClose}
    >
      <p className="muted">Zoom in and choose the building, or move the map until the pin is on it.</p>
      <div className="pin-map">
        <section ref={setContainer} className="map-canvas" aria-label="Map. The arrow keys move it under the pin." />
        <div className="map-pin map-pin-selected">
          <svg viewBox={`0 0 ${PIN_SIZE.width} ${PIN_SIZE.height}`} {...PIN_SIZE} aria-hidden="true">
            <path d={PIN_PATH} />
          </svg>
        </div>
      </div>
    </Confirm>
  );
}
