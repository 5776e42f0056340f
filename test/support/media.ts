import sharp from 'sharp';
import { makeTextPdf } from './pdf.ts';

/** A one-colour picture. `orientation` is the EXIF tag, which turns the stored width and height for 5 to 8. */
export function makePhoto({ width = 120, height = 80, colour = '#3a7d5c', format = 'jpeg', orientation = 0 } = {}) {
  const picture = sharp({ create: { width, height, channels: 3, background: colour } });
  return (orientation ? picture.withMetadata({ orientation }) : picture).toFormat(format).toBuffer();
}

/** A PDF of one page. The title makes its bytes its own, and is not among the words that a search finds. */
export function makePdf(title = 'Sample') {
  const pdf = makeTextPdf(['Lorem ipsum']);
  const end = pdf.lastIndexOf('startxref');
  return Buffer.concat([pdf.subarray(0, end), Buffer.from(`% ${title}\n`), pdf.subarray(end)]);
}
