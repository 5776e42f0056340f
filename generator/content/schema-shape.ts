import type * as z from 'zod';
import type { Collection } from '../../templates/kit/collection.ts';
import { recordFlags } from '../../templates/kit/flags.ts';
import { type Reading, readingOf } from '../../templates/kit/reading.ts';

interface ShapeFacts {
  /** Whether staff must type it. */
  required: boolean;
  description: string | undefined;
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
  innerType?: z.ZodType;
  in?: z.ZodType;
  element?: z.ZodType;
  shape?: Record<string, z.ZodType>;
}

const shapes = new WeakMap<z.ZodType, Shape>();

function describe(schema: z.ZodType): Shape {
  const { type, innerType, in: input, element, shape } = schema.def as Definition;
  const wrapped = innerType ?? input;
  const inner = wrapped && shapeOf(wrapped);
  const reading = readingOf(schema) ?? inner?.reading;
  const foundUnaided = reading?.as === 'album' || (reading?.as === 'download' && reading.sameName);
  const facts: ShapeFacts = {
    required: !/^(optional|default|prefault)$/.test(type) && !foundUnaided && (inner?.required ?? true),
    description: schema.description ?? inner?.description,
    reading,
    limit: (schema as z.ZodString).maxLength ?? inner?.limit,
    examples: (schema.meta()?.examples as unknown[] | undefined) ?? inner?.examples,
  };
  if (inner) return { ...inner, ...facts };
  if (element) return { ...facts, kind: 'list', item: shapeOf(element) };
  if (!shape) return { ...facts, kind: 'text' };
  const fields = Object.fromEntries(Object.entries(shape).map(([name, field]) => [name, shapeOf(field)]));
  return { ...facts, kind: 'map', fields };
}

export function shapeOf(schema: z.ZodType): Shape {
  const shape = shapes.get(schema) ?? describe(schema);
  shapes.set(schema, shape);
  return shape;
}

/** A collection's own fields, then the flags that any record may carry. */
export function recordShape(collection: Collection): MapShape {
  const [own, flags] = [shapeOf(collection.schema), shapeOf(recordFlags)];
  if (own.kind !== 'map' || flags.kind !== 'map') throw new Error(`The ${collection.path} schema must be an object.`);
  return { ...own, fields: { ...own.fields, ...flags.fields } };
}
