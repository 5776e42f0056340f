import L from 'leaflet';
import stylesheet from 'leaflet/dist/leaflet.css';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { centreToReveal, PIN_SIZE } from '../../shared/places/map-layout.ts';
import { directoryWords } from '../../words/directory.ts';
import { mapWords } from '../../words/map.ts';
import { useWords } from '../language.ts';
import { CENTRE, PIN_PATH, ZOOM } from './appearance.ts';
import { creditHtml, drawOutline, textElement } from './outline.ts';
import type { CanvasProps, Pin, Tiles } from './types.ts';

interface Drawn {
  map: L.Map;
  markers: Map<string, L.Marker>;
}

function loadStylesheet(): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const href = new URL(stylesheet, import.meta.url).href;
    // First in the head, so that the site's own rules win.
    document.head.prepend(Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror }));
  });
}

function createMap(
  container: HTMLElement,
  { tiles, attribution, lang }: Tiles,
  words: typeof mapWords.en,
  place: (name: string) => string,
): L.Map {
  const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const map = L.map(container, {
    center: CENTRE,
    zoom: ZOOM,
    minZoom: 3,
    zoomControl: false,
    zoomAnimation: !isStill,
    // The wheel scrolls the page until the visitor has clicked on the map.
    scrollWheelZoom: false,
  });
  map.on('focus', () => map.scrollWheelZoom.enable()).on('blur', () => map.scrollWheelZoom.disable());
  map.attributionControl.setPrefix(false);
  if (lang) map.attributionControl.getContainer()?.setAttribute('lang', lang);
  L.control.zoom({ position: 'topright', zoomInTitle: words.zoomIn, zoomOutTitle: words.zoomOut }).addTo(map);
  drawOutline(map, place);
  L.tileLayer(tiles, { attribution: creditHtml(attribution) }).addTo(map);
  return map;
}

/** Markers take no Tab stop: the list beside the map is their keyboard equivalent. */
function createMarker({ label, position, offset }: Pin): L.Marker {
  const { width, height } = PIN_SIZE;
  const icon = L.divIcon({
    className: 'map-pin',
    html: `<svg viewBox="0 0 ${width} ${height}" aria-hidden="true"><path d="${PIN_PATH}"/><circle cx="14" cy="13.5" r="4.5"/></svg>`,
    iconSize: [width, height],
    iconAnchor: [width / 2 - offset.x, height - offset.y],
    tooltipAnchor: [offset.x, offset.y - height],
  });
  return L.marker([position.latitude, position.longitude], { icon, keyboard: false, riseOnHover: true }).bindTooltip(
    textElement(label),
    { direction: 'top', opacity: 1 },
  );
}

export function LeafletCanvas(props: CanvasProps & Tiles): ReactElement {
  const [words, { place }] = [useWords(mapWords), useWords(directoryWords)];
  const { tiles, attribution, lang, pins, focus, selection, covered, onSelect, onLoad, onError } = props;
  const container = useRef<HTMLElement>(null);
  const [map, setMap] = useState<L.Map>();
  const [drawn, setDrawn] = useState<Drawn>();

  useEffect(() => {
    let made: L.Map | undefined;
    loadStylesheet()
      .then(() => {
        if (!container.current) return;
        made = createMap(container.current, { tiles, attribution, lang }, words, place);
        setMap(made);
      })
      .catch(onError);
    return () => void made?.remove();
  }, [tiles, attribution, lang, words, place, onError]);

  useEffect(() => {
    if (!map) return;
    const markers = new Map<string, L.Marker>();
    for (const pin of pins) {
      const marker = createMarker(pin).addTo(map);
      marker.on('click', () => onSelect(pin.id));
      marker.getElement()?.setAttribute('data-office', pin.id);
      markers.set(pin.id, marker);
    }
    if (focus) map.panTo([focus.latitude, focus.longitude], { animate: false });
    setDrawn({ map, markers });
    onLoad();
    return () => {
      for (const marker of markers.values()) marker.remove();
    };
  }, [map, pins, focus, onSelect, onLoad]);

  useEffect(() => {
    const marker = selection && drawn?.markers.get(selection.id);
    if (!drawn || !marker) return;
    const { lat, lng } = marker.getLatLng();
    const bounds = drawn.map.getBounds();
    const view = { north: bounds.getNorth(), south: bounds.getSouth(), east: bounds.getEast(), west: bounds.getWest() };
    const centre = centreToReveal({ latitude: lat, longitude: lng }, view, covered());
    if (centre) drawn.map.panTo([centre.latitude, centre.longitude]);
    marker.setZIndexOffset(1000).getElement()?.classList.add('map-pin-selected');
    return () => marker.setZIndexOffset(0).getElement()?.classList.remove('map-pin-selected');
  }, [drawn, selection, covered]);

  return <section ref={container} className="map-canvas" aria-label={words.map} />;
}
