import * as z from 'zod';
import type { Download, Image, RichText } from '../../kit/assets.ts';
import type { TextKind } from '../../kit/description.ts';
import { type Reading, readAs } from '../../kit/reading.ts';
import { text } from './basic.ts';

/** The generator has already replaced the typed text, so all that can be wrong here is that there was none. */
function resolved<Value>(reading: Reading & { as: TextKind }): z.ZodCustom<Value, Value> {
  return readAs(
    reading,
    z.custom<Value>((value) => value !== undefined).meta({ kind: reading.as, translatable: true }),
  );
}

/** The name of a picture beside the record. */
export function image(): z.ZodCustom<Image, Image> {
  return resolved({ as: 'image' });
}

/** The name of a document beside the record. With `sameName`, it defaults to the PDF named like the record. */
export function download(options: { sameName?: boolean } = {}): z.ZodCustom<Download, Download> {
  return resolved({ as: 'download', ...options });
}

export function markdown(): z.ZodCustom<RichText, RichText> {
  return resolved({ as: 'markdown' });
}

/** For a record with a page of its own. */
export const pictureFields = {
  image: image()
    .optional()
    .meta({ label: 'Picture' })
    .describe('Shown at the top of its page, and when its link is shared. A wide one suits best.'),
  imageAlt: text()
    .optional()
    .meta({ label: 'What the picture shows' })
    .describe('For people who cannot see it. Leave this blank if the picture is only decoration.'),
};
