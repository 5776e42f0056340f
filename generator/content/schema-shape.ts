import type * as z from 'zod';
import type { Collection } from '../../templates/kit/collection.ts';
import type { FieldNotes } from '../../templates/kit/description.ts';
import { recordFlags } from '../../templates/kit/flags.ts';
import { type Reading, readingOf } from '../../templates/kit/reading.ts';
import { remembered } from '../../templates/kit/remembered.ts';

interface ShapeFacts {
  schema: z.ZodType;
  /** Whether staff must type it. */
  required: boolean;
  /** All of its help, for someone who is editing the file. */
  description: string | undefined;
  /** The part of that which holds in a form too. */
  help: string | undefined;
  notes: FieldNotes;
  /** What a blank stands for. */
  fallback: unknown;
  reading: Reading | undefined;
  /** The most characters allowed. */
  limit: number | undefined;
  /** Values to offer in an editor. */
  examples: unknown[] | undefined;
}

export interface MapShape extends ShapeFacts {
  kind: 'map';
  fields: Record<string, Shape>;
}

export interface ListShape extends ShapeFacts {
  kind: 'list';
  item: Shape;
}

/** What a schema expects to be typed, with zod's wrappers and conversions seen through. */
export type Shape = (ShapeFacts & { kind: 'text' }) | ListShape | MapShape;

interface Definition {
  type: string;
  defaultValue?: unknown;
  innerType?: z.ZodType;
  in?: z.ZodType;
  element?: z.ZodType;
  shape?: Record<string, z.ZodType>;
}

function conditionOf({ when }: FieldNotes): string | undefined {
  if (!when) return undefined;
  return 'slugs' in when
    ? `Only for: ${when.slugs.join(', ')}.`
    : `Only when ${when.field} is ${when.is.join(' or ')}.`;
}

function describe(schema: z.ZodType): Shape {
  const { type, defaultValue, innerType, in: input, element, shape } = schema.def as Definition;
  const wrapped = innerType ?? input;
  const inner = wrapped && shapeOf(wrapped);
  const reading = readingOf(schema) ?? inner?.reading;
  const foundUnaided = reading?.as === 'album' || (reading?.as === 'download' && reading.sameName);
  const notes: FieldNotes = { ...inner?.notes, ...schema.meta() };
  const help = schema.description ?? inner?.help;
  const facts: ShapeFacts = {
    schema,
    required: !/^(optional|default|prefault)$/.test(type) && !foundUnaided && (inner?.required ?? true),
    description: [help, notes.byHand, conditionOf(notes)].filter(Boolean).join(' ') || undefined,
    help,
    notes,
    fallback: defaultValue ?? inner?.fallback,
    reading,
    limit: (schema as z.ZodString).maxLength ?? inner?.limit,
    examples: notes.kind === 'flag' ? [true, false] : notes.choices?.map(({ value }) => value),
  };
  if (inner) return { ...inner, ...facts };
  if (element) return { ...facts, kind: 'list', item: shapeOf(element) };
  if (!shape) return { ...facts, kind: 'text' };
  const fields = Object.fromEntries(Object.entries(shape).map(([name, field]) => [name, shapeOf(field)]));
  return { ...facts, kind: 'map', fields };
}

export const shapeOf: (schema: z.ZodType) => Shape = remembered(describe);

/** A collection's own fields, then the flags that any record may carry. */
export const recordShape = remembered((collection: Collection): MapShape => {
  const [own, flags] = [shapeOf(collection.schema), shapeOf(recordFlags)];
  if (own.kind !== 'map' || flags.kind !== 'map') throw new Error(`The ${collection.path} schema must be an object.`);
  return { ...own, fields: { ...own.fields, ...flags.fields } };
});
