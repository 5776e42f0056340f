// A collection's fields three ways: in its own file, in its `.fr` file, and together, as a form holds them.

import type { Collection } from '../../templates/kit/collection.ts';
import type { FieldDescription, ListDescription, Value, Values } from '../../templates/kit/description.ts';
import { FRENCH, FROM, isEnglish, isFileField, UNUSED } from '../../templates/kit/french-fields.ts';
import { remembered } from '../../templates/kit/remembered.ts';
import { type ListShape, type MapShape, recordShape, type Shape } from '../content/schema-shape.ts';
import { ENGLISH_NAME, isListOfGroups, isTranslatable } from '../content/translatable.ts';
import { describeCollection } from './describe.ts';
import { groupIn, isGroup, itemsIn, originsOf } from './values.ts';

/** A field that is translated as a whole, or one that holds such fields. */
export type Part = { field: FieldDescription } & (
  | { is: 'whole' }
  | { is: 'group'; parts: Part[] }
  | { is: 'list'; parts: Part[]; shape: ListShape & { item: MapShape } }
);

/** A collection, with its fields described. */
export interface Kind {
  collection: Collection;
  /** English and French together. */
  fields: FieldDescription[];
  englishFields: FieldDescription[];
  parts: Part[];
}

export const line = (name: string): FieldDescription => ({
  kind: 'line',
  name,
  label: name,
  help: '',
  required: false,
});

function fieldsIn(field: FieldDescription): FieldDescription[] {
  return 'item' in field ? fieldsIn(field.item) : field.kind === 'group' ? field.fields : [];
}

function withInner(
  field: FieldDescription,
  change: (fields: FieldDescription[]) => FieldDescription[],
): FieldDescription {
  if ('item' in field) return { ...field, item: withInner(field.item, change) };
  return field.kind === 'group' ? { ...field, fields: change(field.fields) } : field;
}

function partsOf(fields: FieldDescription[], group: MapShape): Part[] {
  return fields.flatMap((field): Part | [] => {
    // The text under a Markdown file's fields is in no schema.
    const shape: Shape | undefined = group.fields[field.name];
    if (shape && !isTranslatable(shape)) return [];
    if (shape && isListOfGroups(shape))
      return { field, is: 'list', shape, parts: partsOf(fieldsIn(field), shape.item) };
    return shape?.kind === 'map'
      ? { field, is: 'group', parts: partsOf(fieldsIn(field), shape) }
      : { field, is: 'whole' };
  });
}

/** Those of a `.fr` file. What cannot be translated is among them, so that a file which has one can still be read. */
export function overlayFields(fields: FieldDescription[]): FieldDescription[] {
  return fields.map((field) =>
    withInner(field, (inner) => [...('item' in field ? [line(ENGLISH_NAME)] : []), ...overlayFields(inner)]),
  );
}

function together(fields: FieldDescription[], parts: Part[]): FieldDescription[] {
  return fields.flatMap((field) => {
    const part = parts.find((each) => each.field === field);
    if (!part) return field;
    function beside(like: FieldDescription, ending: string, what: string): FieldDescription {
      const { leads: _, default: __, choices: ___, ...rest } = like;
      return { ...rest, name: field.name + ending, label: `${field.label} ${what}`, required: false, hidden: true };
    }
    if (part.is === 'whole') {
      const from = beside(isFileField(field) ? line('') : field, FROM, 'as last translated');
      return [field, beside(field, FRENCH, 'in French'), from];
    }
    const whole = withInner(field, (inner) => together(inner, part.parts));
    if (part.is === 'group') return whole;
    const [unused] = overlayFields([field]) as [ListDescription];
    return [whole, beside({ ...unused, kind: 'list' }, UNUSED, 'in French, unused')];
  });
}

export const kindOf = remembered((collection: Collection): Kind => {
  const englishFields = describeCollection(collection).fields;
  const parts = partsOf(englishFields, recordShape(collection));
  return { collection, fields: together(englishFields, parts), englishFields, parts };
});

export function withoutFrench(value: Values): Values {
  const strip = (inner: Value | undefined): Value | undefined =>
    Array.isArray(inner) ? (inner.map(strip) as Value[]) : isGroup(inner) ? withoutFrench(inner) : inner;
  return Object.fromEntries(
    Object.entries(value).flatMap(([name, inner]) => (isEnglish({ name }) ? [[name, strip(inner)]] : [])),
  );
}

/** `english`, with the French that `other` has for the same fields and items. */
export function withFrenchOf(other: Values, english: Values): Values {
  const values = { ...Object.fromEntries(Object.entries(other).filter(([name]) => !isEnglish({ name }))), ...english };
  for (const [name, value] of Object.entries(english)) {
    if (isGroup(value)) values[name] = withFrenchOf(groupIn(other[name]), value);
    if (!Array.isArray(value) || !value.every(isGroup)) continue;
    const [items, before] = [itemsIn(value), itemsIn(other[name]).map(groupIn)];
    const origins = originsOf(before.map(withoutFrench), items, false);
    values[name] = items.map((item, at) => withFrenchOf(before[origins[at] as number] ?? {}, item));
  }
  return values;
}
