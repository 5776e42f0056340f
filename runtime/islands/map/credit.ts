import { textElement } from './outline.ts';

const LICENCE_LINK = '<a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noopener">$&</a>';

/** Staff type the tiles' credit as text. OpenStreetMap's terms ask that its name lead to its licence. */
export function creditHtml(attribution: string): string {
  return textElement(attribution).innerHTML.replace(/OpenStreetMap/i, LICENCE_LINK);
}
