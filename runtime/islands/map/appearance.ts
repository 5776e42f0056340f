/** Downtown Toronto. */
export const CENTRE = { lat: 43.65, lng: -79.38 };
export const ZOOM = 9;

/** Fills `PIN_SIZE`. The second shape winds the other way, which makes it a hole. */
export const PIN_PATH =
  'M14 35C14 35 2 22.5 2 13.5a12 12 0 0 1 24 0C26 22.5 14 35 14 35ZM14 9a4.5 4.5 0 0 0 0 9a4.5 4.5 0 0 0 0-9Z';
