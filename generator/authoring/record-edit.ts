// Turns what a form holds into a change set.
import { slugify } from '../../runtime/shared/text/fold.ts';
import type { Values } from '../../templates/kit/description.ts';
import { PlainError } from '../common/errors.ts';
import { defaultKey, type RecordFile, recordFilesOf, recordPath } from '../content/layout.ts';
import { recordShape } from '../content/schema-shape.ts';
import { type ContentFile, pathKey } from '../content/tree.ts';
import { attach } from './attachments.ts';
import type { EditContext } from './edit-context.ts';
import { overlayChanges, textIn, wholeValues } from './french-edit.ts';
import { type Kind, withFrenchOf, withoutFrench } from './french-fields.ts';
import { withItemKeys, withoutDefaultItemKeys } from './item-keys.ts';
import { withoutImplied } from './named-files.ts';
import { firstFree, slugFrom } from './naming.ts';
import { freshText, readValues, withEndingsOf, writeValues } from './record-text.ts';
import type { Change, RecordChanges, RecordEdit } from './types.ts';
import { same, tidyValues } from './values.ts';

export function placeOf({ collection }: Pick<Kind, 'collection'>, file: string): Omit<RecordFile, 'file'> | undefined {
  return recordFilesOf(collection, [{ path: file } as ContentFile])[0];
}

function destination(kind: Kind, edit: RecordEdit, before: Values, after: Values, around: EditContext): string {
  const { collection } = kind;
  const { original } = edit;
  const old = original && placeOf(kind, original.file);
  if (original && !old) throw new PlainError(`${original.file} is not the file of a ${collection.noun}.`);
  if (collection.layout === 'single') return original?.file ?? recordPath(collection, '');
  const group = collection.groups ? edit.group || old?.group || '' : '';
  if (collection.groups && !collection.groups.includes(group)) {
    throw new PlainError(`A ${collection.noun} must be in one of: ${collection.groups.join(', ')}.`);
  }
  const typed = slugify(edit.slug ?? '');
  const followsValues = !old || (collection.fileName && old.slug === slugFrom(collection, before));
  const wanted = typed && typed !== old?.slug ? typed : followsValues ? slugFrom(collection, after) : old.slug;
  if (original && wanted === old?.slug && group === old.group) return original.file;
  const fileOf = (slug: string): string => recordPath(collection, slug, group);
  const isTaken = (slug: string): boolean =>
    around.reserved.has(pathKey(fileOf(slug))) || Boolean(around.holderOf(collection, slug, group));
  const file = fileOf(firstFree(wanted, isTaken));
  around.reserved.add(pathKey(file));
  return file;
}

/** The key of the record that has, or had, these values in this file. */
export function keyOf(kind: Pick<Kind, 'collection'>, file: string, values?: Values): string {
  const place = placeOf(kind, file);
  return typeof values?.key === 'string' && values.key ? values.key : place ? defaultKey(place) : '';
}

/** A record keeps its key and a new one gets a free one. It is written only where the file's place does not give it. */
function withKey(
  kind: Kind,
  from: string | undefined,
  to: string,
  before: Values,
  after: Values,
  { keys }: EditContext,
): Values {
  const inCollection = (key: string): string => `${kind.collection.path}/${key}`;
  const isTaken = (key: string): boolean =>
    keys.has(inCollection(key)) || !!kind.collection.reservedKeys?.includes(key);
  const key = from ? keyOf(kind, from, before) : firstFree(keyOf(kind, to, after), isTaken);
  keys.add(inCollection(key));
  const isWritten = from === to ? before.key : key !== keyOf(kind, to);
  return tidyValues(kind.fields, { ...after, key: isWritten ? key : undefined });
}

/** A scheduled record has its first day already, in `publish`. */
function withDayAdded({ fields }: Kind, values: Values, today: string): Values {
  const blank = values.publish ? [] : fields.filter(({ name, dayAdded }) => dayAdded && !values[name]);
  return { ...values, ...Object.fromEntries(blank.map(({ name }) => [name, today])) };
}

function placing({ original }: RecordEdit, file: string, text: string): Change[] {
  if (original?.file === file) {
    return text === original.text ? [] : [{ action: 'write', path: file, base: original.base, text }];
  }
  const leaving: Change[] = original ? [{ action: 'remove', path: original.file, base: original.base }] : [];
  return [...leaving, { action: 'write', path: file, base: null, text }];
}

export function editRecord(kind: Kind, edit: RecordEdit, around: EditContext, today: string): RecordChanges {
  const { fields, englishFields } = kind;
  const { original, uploads = {}, formerNames = {} } = edit;
  for (const key of edit.taken?.keys ?? []) around.keys.add(`${edit.collection}/${key}`);
  for (const file of edit.taken?.files ?? []) around.reserved.add(pathKey(file));
  if (edit.text !== undefined) {
    const file = original?.file ?? destination(kind, edit, {}, readValues(englishFields, edit.text) ?? {}, around);
    return { file, changes: placing(edit, file, withEndingsOf(original?.text ?? '', edit.text)) };
  }
  const layout = edit.layout ?? original?.text;
  const typed = layout === undefined ? undefined : readValues(englishFields, layout);
  const overlay = original && around.overlayOf(original.file);
  const implied = original && typed ? wholeValues(kind, typed, textIn(overlay), original.file, around.tree) : {};
  const before = original?.values ? tidyValues(fields, original.values) : implied;
  const asked = tidyValues(fields, edit.values ?? before);
  const isEnglishOnly = edit.keepsFrench ?? !original?.values;
  const given = isEnglishOnly ? tidyValues(fields, withFrenchOf(before, asked)) : asked;
  const file = destination(kind, edit, before, given, around);
  const dated = layout === undefined ? withDayAdded(kind, given, today) : given;
  const after = withKey(kind, original?.file, file, before, dated, around);
  const attaching = { from: original?.file, to: file, before, after, uploads, formerNames };
  const { values, changes, ...rest } = attach(kind, attaching, around);
  const english = withoutFrench(values);
  const toWrite = withoutImplied(kind, tidyValues(englishFields, english), file, typed);
  const isUntouched = file === original?.file && layout === original.text && same(english, withoutFrench(before));
  const text =
    layout === undefined
      ? freshText(englishFields, toWrite)
      : isUntouched
        ? layout
        : writeValues(englishFields, layout, toWrite);
  // A new item is only given its key as the file is written, and the French must name it by that.
  const shape = recordShape(kind.collection);
  const keyed = withItemKeys(shape, withoutDefaultItemKeys(shape, values, typed));
  const french = overlayChanges(kind, { ...attaching, after: keyed, overlay, attached: changes, tree: around.tree });
  return { file, changes: [...placing(edit, file, text), ...french, ...changes], ...rest };
}
