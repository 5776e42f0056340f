import * as z from 'zod';

export interface Doubt {
  message: string;
  hint: string;
}

/** Tells the generator what to do with a field's text before the schema sees it. */
export type Reading =
  /** Plain text, with a warning for a value that can be read but may be a slip. */
  | { as: 'text'; doubt(typed: string): Doubt | undefined }
  /** A picture's file name becomes an `Image`. */
  | { as: 'image' }
  /** A document's file name becomes a `Download`. With `sameName`, a blank means the PDF named like the record. */
  | { as: 'download'; sameName?: boolean }
  /** Markdown becomes `RichText`. */
  | { as: 'markdown' }
  /** An address, remembered so that a broken link is reported where it was typed. */
  | { as: 'link' }
  /** A list that may also be typed on one line, with commas. */
  | { as: 'words' }
  /** A list of sentences, which a comma must never split. */
  | { as: 'paragraphs' }
  /** A list of `{ file }` items, completed with every other picture in the record's folder. */
  | { as: 'album' };

// The reading rides in zod's metadata, so it survives `.describe()`, `.optional()` and `.max()`.
export function readAs<Schema extends z.ZodType>(reading: Reading, schema: Schema): Schema {
  return schema.meta({ ...schema.meta(), reading });
}

export function readingOf(schema: z.ZodType): Reading | undefined {
  return schema.meta()?.reading as Reading | undefined;
}

/** The fix for someone who is editing the file, and for someone who is filling in a form. */
export type Hints = { hint: string; formHint: string };

/** Reports a bad value from inside a transform or refinement, with the fix to show under it. */
export function refuse(
  context: z.RefinementCtx,
  message: string,
  hint: string | Hints,
  path: PropertyKey[] = [],
): never {
  context.addIssue({ code: 'custom', message, path, params: typeof hint === 'string' ? { hint } : hint });
  return z.NEVER;
}
