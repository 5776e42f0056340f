// A record's values in one spelling, so that two of them can be compared.
import { squash } from '../../runtime/shared/text/fold.ts';
import type { FieldDescription, GroupDescription, Value, Values } from '../../templates/kit/description.ts';

/** The value has a shape that no form can show, such as an unknown field or a list where text belongs. */
export class Misfit extends Error {}

export function groupOf(fields: FieldDescription[]): GroupDescription {
  return { kind: 'group', name: '', label: '', help: '', required: true, fields };
}

export function fieldNamed({ fields }: GroupDescription, key: string): FieldDescription | undefined {
  return fields.find(({ name }) => name === key) ?? fields.find(({ name }) => squash(name) === squash(key));
}

export function isGroup(value: Value | undefined): value is Values {
  return typeof value === 'object' && !Array.isArray(value);
}

export const itemsIn = (value: Value | undefined): Values[] => (Array.isArray(value) ? (value as Values[]) : []);
export const groupIn = (value: Value | undefined): Values => (isGroup(value) ? value : {});

export function same(a: Value | undefined, b: Value | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function tidyText(field: FieldDescription, value: Value): Value | undefined {
  if (typeof value === 'object') throw new Misfit(`${field.label} must be text.`);
  const text = String(value).replace(/\r\n?/g, '\n').normalize('NFC');
  // An indent on its first line means something in Markdown.
  if (field.kind === 'markdown') return text.trimEnd().replace(/^\s*\n/, '') || undefined;
  const typed = text.trim();
  if (field.kind === 'flag') {
    if (!/^(true|yes|false|no|)$/i.test(typed)) throw new Misfit(`${field.label} must be true or false.`);
    return /^(true|yes)$/i.test(typed) || undefined;
  }
  const choice = field.kind === 'choice' && field.choices?.find((each) => squash(each.value) === squash(typed));
  return (choice ? choice.value : typed) || undefined;
}

function tidyGroup(group: GroupDescription, value: Value): Values | undefined {
  if (!isGroup(value)) throw new Misfit(`${group.label || 'A record'} must be a set of fields.`);
  const given = new Map<FieldDescription, Value | undefined>();
  for (const [key, inner] of Object.entries(value)) {
    const field = fieldNamed(group, key);
    if (!field || given.has(field)) throw new Misfit(`There is no field "${key}" here.`);
    given.set(field, tidy(field, inner));
  }
  const entries = group.fields.flatMap((field) => (given.get(field) ? [[field.name, given.get(field)]] : []));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** As the site reads it: trimmed, in the schema's order, and with whatever is blank left out. */
export function tidy(field: FieldDescription, value: Value | undefined): Value | undefined {
  if (!value) return undefined;
  if (field.kind === 'group') return tidyGroup(field, value);
  if (field.kind !== 'words' && field.kind !== 'list' && field.kind !== 'album') return tidyText(field, value);
  const items = (Array.isArray(value) ? value : [value]).flatMap((item): Value[] => {
    if (field.kind !== 'words') return [tidyItem(field, item) ?? []].flat();
    const words = String(tidyText(field, item) ?? '').split(/[,;\n]/);
    return words.map((word) => word.trim()).filter(Boolean);
  });
  return items.length > 0 ? items : undefined;
}

export function tidyItem(list: FieldDescription, item: Value): Value | undefined {
  if (!('item' in list)) return tidyText(list, item);
  return tidy(list.item, list.shorthand && typeof item === 'string' ? { [list.shorthand]: item } : item);
}

export function tidyValues(fields: FieldDescription[], values: Value | undefined): Values {
  return (tidy(groupOf(fields), values) ?? {}) as Values;
}

/** What `change` makes of each field that is given, in the schema's order. */
export function mapFields<Result>(
  { fields }: GroupDescription,
  values: Values,
  change: (field: FieldDescription, value: Value) => Result,
): Record<string, Result> {
  const given = fields.filter(({ name }) => values[name]);
  return Object.fromEntries(given.map((field) => [field.name, change(field, values[field.name] as Value)]));
}

/** A copy in which `change` has had each piece of text. The values must be tidy. */
export function mapText(
  field: FieldDescription,
  value: Value,
  change: (text: string, field: FieldDescription) => string,
): Value {
  if (typeof value === 'string') return change(value, field);
  if (Array.isArray(value)) return value.map((item) => mapText('item' in field ? field.item : field, item, change));
  if (!isGroup(value) || field.kind !== 'group') return value;
  return mapFields(field, value, (inner, given) => mapText(inner, given, change));
}

function likeness(a: Value | undefined, b: Value): number {
  return isGroup(a) && isGroup(b) ? Object.keys(a).filter((name) => same(a[name], b[name])).length : 0;
}

/**
 * For each item of `after`, the index in `before` of the item that it was, or -1 for a new one. With `byPlace`, an item
 * that is like no other takes the one whose place it has.
 */
export function originsOf(before: readonly (Value | undefined)[], after: readonly Value[], byPlace = true): number[] {
  const spellings = before.map((item) => JSON.stringify(item));
  const unclaimed = new Set(before.keys());
  const claim = (origin: number | undefined): number =>
    origin !== undefined && unclaimed.delete(origin) ? origin : -1;
  const unchanged = after.map((item) => {
    const spelling = JSON.stringify(item);
    return claim([...unclaimed].find((index) => spellings[index] === spelling));
  });
  const edited = unchanged.map((origin, index) => {
    if (origin >= 0) return origin;
    const scores = [...unclaimed].map((other) => ({ other, score: likeness(before[other], after[index] as Value) }));
    return claim(scores.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.other);
  });
  return edited.map((origin, index) => (origin >= 0 || !byPlace ? origin : claim(index)));
}
