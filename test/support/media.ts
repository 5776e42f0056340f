import sharp from 'sharp';

/** A one-colour picture. `orientation` is the EXIF tag, which turns the stored width and height for 5 to 8. */
export function makePhoto({ width = 120, height = 80, colour = '#3a7d5c', format = 'jpeg', orientation = 0 } = {}) {
  const picture = sharp({ create: { width, height, channels: 3, background: colour } });
  return (orientation ? picture.withMetadata({ orientation }) : picture).toFormat(format).toBuffer();
}

/** The smallest PDF that readers open, with one empty page. */
export function makePdf(title = 'Sample') {
  const objects = [
    '1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj',
    '2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj',
    '3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]>>endobj',
  ];
  return Buffer.from(['%PDF-1.4', `% ${title}`, ...objects, 'trailer<</Root 1 0 R>>', '%%EOF', ''].join('\n'));
}
