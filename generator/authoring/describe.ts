// Turns a collection's schema into the plain description that forms are made from.
import type { Collection } from '../../templates/kit/collection.ts';
import { type CollectionDescription, type FieldDescription, labelOf } from '../../templates/kit/description.ts';
import { recordShape, type Shape, shapeOf } from '../content/schema-shape.ts';

/** Text that may be longer than this gets room for several lines. */
const LONGEST_LINE = 300;

/** The notes that a description holds just as they are. */
const PASSED_ON = ['when', 'advanced', 'hidden', 'leads', 'dayAdded', 'choices', 'choicesFrom', 'position'] as const;

function describeField(name: string, shape: Shape): FieldDescription {
  const { notes, reading, limit, fallback } = shape;
  const { label = labelOf(name), itemLabel = 'Item' } = notes;
  const sameName = (reading?.as === 'download' && reading.sameName) || undefined;
  const required = shape.required || Boolean(sameName);
  const given = [...PASSED_ON.map((note) => [note, notes[note]]), ...Object.entries({ limit, sameName })];
  const common = {
    ...{ name, label, help: shape.help ?? '', required },
    ...Object.fromEntries(given.filter(([, value]) => value !== undefined)),
    ...(typeof fallback === 'string' && { default: fallback }),
  };
  if (shape.kind === 'map') return { ...common, kind: 'group', fields: describeFields(shape.fields) };
  if (shape.kind === 'list') {
    const { ticked, identity, shorthand } = notes;
    if (reading?.as === 'words') return { ...common, kind: 'words', ticked };
    const item = { ...describeField('', shape.item), label: itemLabel };
    return { ...common, kind: reading?.as === 'album' ? 'album' : 'list', item, identity, shorthand };
  }
  return { ...common, kind: notes.kind ?? ((limit ?? 0) > LONGEST_LINE ? 'paragraph' : 'line') };
}

function describeFields(fields: Record<string, Shape>): FieldDescription[] {
  return Object.entries(fields).map(([name, shape]) => describeField(name, shape));
}

function recordFields(collection: Collection): FieldDescription[] {
  const fields = describeFields(recordShape(collection).fields);
  const own = shapeOf(collection.schema);
  if (collection.layout !== 'markdown' || own.kind !== 'map') return fields;
  const { label = 'Text', help = '', required = false, after } = collection.body ?? {};
  const place = after ? fields.findIndex(({ name }) => name === after) + 1 : Object.keys(own.fields).length;
  return fields.toSpliced(place, 0, { name: 'body', kind: 'markdown', label, help, required });
}

export function describeCollection(collection: Collection): CollectionDescription {
  const { path, noun, layout, job, starters, editions, titleFrom, groups, groupLabels } = collection;
  return {
    path,
    noun,
    label: collection.label ?? labelOf(path),
    section: collection.section ?? 'Other',
    single: layout === 'single',
    ownersOnly: collection.ownersOnly ?? false,
    job,
    starters,
    editions,
    titleFrom,
    groups: groups?.map((value) => ({ value, label: groupLabels?.[value] ?? labelOf(value) })),
    fields: recordFields(collection),
  };
}
