// What an edit does to a record's `.fr` file.

import { statSync } from 'node:fs';
import path from 'node:path';
import { fold, squash } from '../../runtime/shared/text/fold.ts';
import type { Download, Image } from '../../templates/kit/assets.ts';
import type { FieldDescription, Value, Values } from '../../templates/kit/description.ts';
import { FRENCH, FROM, fileWording, isFileField, UNUSED } from '../../templates/kit/french-fields.ts';
import { splitFrontMatter } from '../content/front-matter.ts';
import { overlayPathOf } from '../content/layout.ts';
import { readMarkdown } from '../content/markdown.ts';
import type { RecordContext } from '../content/references.ts';
import { recordShape } from '../content/schema-shape.ts';
import { ENGLISH_NAME, identityOf, MADE_FROM, numbered, wordingOf } from '../content/translatable.ts';
import { bytesOf, type ContentFile, type ContentTree, pathKey } from '../content/tree.ts';
import { parseYaml } from '../content/yaml.ts';
import { baseOf, removing } from './changes.ts';
import { type Kind, line, overlayFields, type Part, withoutFrench } from './french-fields.ts';
import { withItemKeys } from './item-keys.ts';
import { type FileNames, ownPdf, siblingPath, withImplied } from './named-files.ts';
import { freshText, plain, readValues, textOf, writeValues } from './record-text.ts';
import type { Change } from './types.ts';
import { groupIn, groupOf, itemsIn, same, tidyValues } from './values.ts';

// A record's `.fr` file as values beside the English ones, and back.

type ListPart = Extract<Part, { is: 'list' }>;

/** Wording needs no more of a file than its type. */
const NO_FILES: RecordContext = {
  ...{ source: '', ownPdfName: '', hasOwnPdf: () => false, siblingPictures: () => [] },
  ...{ noteLink() {}, refuse() {}, warn() {} },
  image: (source) => ({ source }) as Image,
  download: (source) => ({ source, type: path.posix.extname(source).slice(1).toUpperCase() }) as Download,
};

/** What the loader's `wordingOf` gives for the same text once it has been read. */
function typedWording(field: FieldDescription, value: Value | undefined): string {
  if (Array.isArray(value))
    return wordingOf(value.map((item) => typedWording('item' in field ? field.item : field, item)));
  return wordingOf(field.kind === 'markdown' && value ? readMarkdown(String(value), { line: 1 }, NO_FILES) : value);
}

/** What each item goes by, and the field of a `.fr` file that says so. `isFrench` items are that file's own. */
function namesOf({ shape }: ListPart, items: Values[], isFrench: boolean): { name: string; by: Values }[] {
  const { shared, worded } = identityOf(shape);
  const found = items.map((item) => {
    const named = [...shared, ...(isFrench ? [ENGLISH_NAME] : worded)].flatMap((key) => {
      const field = shape.item.fields[key];
      const value = wordingOf((item[key] && field?.schema.safeParse(item[key]).data) ?? item[key]);
      const name =
        field?.reading?.as === 'image' || field?.reading?.as === 'download' ? path.posix.basename(value) : value;
      return value ? { name, by: { [shared.includes(key) ? key : ENGLISH_NAME]: value } } : [];
    });
    return named[0] ?? { name: '', by: {} };
  });
  const names = numbered(found.map(({ name }) => (isFrench ? fold(name) : name)));
  return found.map(({ by }, at) => ({ name: names[at] as string, by }));
}

/** For each English item, its name and the index of its translation, or -1. */
function paired(part: ListPart, english: Values[], french: Values[]): { name: string; by: Values; at: number }[] {
  const typed = namesOf(part, french, true).map(({ name }) => name);
  return namesOf(part, english, false).map((each) => ({ ...each, at: typed.indexOf(fold(each.name)) }));
}

function fieldsOf({ englishFields }: Kind, text: string, ids: string[] = []): FieldDescription[] {
  const parts = englishFields.some(({ name }) => name === 'body')
    ? splitFrontMatter(plain(text))
    : { yaml: plain(text) };
  const root = 'yaml' in parts ? parseYaml(parts.yaml).root : undefined;
  const recorded = root?.kind === 'map' && root.entries.find(({ key }) => squash(key) === squash(MADE_FROM))?.value;
  const known = recorded && recorded.kind === 'map' ? recorded.entries.map(({ key }) => key) : [];
  return [...overlayFields(englishFields), { ...groupOf([...new Set([...ids, ...known])].map(line)), name: MADE_FROM }];
}

/** Missing when the file is too broken to read. */
export function readOverlay(kind: Kind, text: string | undefined): Values | undefined {
  return text?.trim() ? readValues(fieldsOf(kind, text), text) : {};
}

/** `english` with the French of `overlay` beside it. French that records no source counts as current. */
export function withOverlay({ collection, parts, fields }: Kind, english: Values, overlay: Values): Values {
  const madeFrom = groupIn(overlay[MADE_FROM]);

  function joined(within: Part[], own: Values, french: Values, place: string[]): Values {
    const values = { ...own };
    for (const part of within) {
      const { field } = part;
      const [{ name }, id] = [field, [...place, field.name]];
      if (part.is === 'group') {
        if (french[name]) values[name] = joined(part.parts, groupIn(own[name]), groupIn(french[name]), id);
      } else if (part.is === 'list') {
        if (!french[name]) continue;
        const [items, given] = [itemsIn(own[name]), itemsIn(french[name])];
        const pairs = paired(part, items, given);
        values[name] = pairs.map((pair, at) =>
          joined(part.parts, items[at] ?? {}, given[pair.at] ?? {}, [...id, pair.name]),
        );
        values[name + UNUSED] = given.filter((_, at) => !pairs.some((pair) => pair.at === at));
      } else if (french[name]) {
        const [recorded, source] = [madeFrom[id.join('.')], own[name] ?? field.default];
        const isCurrent = !isFileField(field) && (!recorded || wordingOf(recorded) === typedWording(field, source));
        Object.assign(values, { [name + FRENCH]: french[name], [name + FROM]: isCurrent ? source : recorded });
      }
    }
    return values;
  }

  return tidyValues(fields, joined(parts, withItemKeys(recordShape(collection), english), overlay, []));
}

/** One translated field, as it would be written. */
export interface Source {
  french: Value;
  /** The wording of its English now, and of the English that it was made from. */
  english: string;
  from: string | undefined;
}

/**
 * The French among `values`, shaped as a `.fr` file, and each field's source by its name under `madeFrom`. `typed` is
 * the file as it is, whose order of items and names for them are kept.
 */
function splitFrench(
  { parts }: Kind,
  values: Values,
  typed: Values,
  wordingOfFile: (name: string) => string,
): { overlay: Values; sources: Map<string, Source> } {
  const sources = new Map<string, Source>();
  const recorded = new Set(Object.values(groupIn(typed[MADE_FROM])).map(wordingOf));

  function splitList(part: ListPart, all: Values[], given: Values[], place: string[]): Values[] {
    const items = all.filter((item) => Object.keys(withoutFrench(item)).length > 0);
    const naming = [...identityOf(part.shape).shared, ENGLISH_NAME];
    const made = paired(part, items, given).map(({ name, by, at }, index) => {
      const asTyped = given[at] && Object.fromEntries(naming.map((key) => [key, given[at]?.[key]]));
      const french = split(part.parts, items[index] ?? {}, given[at] ?? {}, [...place, name]);
      return { at, by, item: { ...(asTyped ?? by), ...french }, isEmpty: Object.keys(french).length === 0 };
    });
    // The second of two alike is only found when the first is listed too.
    const hasTwin = (one: (typeof made)[number]): boolean =>
      made.some((other) => other !== one && same(other.by, one.by));
    const listed = made.filter((one) => !one.isEmpty || made.some((other) => !other.isEmpty && same(other.by, one.by)));
    const known = listed.filter((one) => one.at >= 0 && !hasTwin(one));
    const inTypedOrder = known.toSorted((a, b) => a.at - b.at);
    return listed.map((one) => (inTypedOrder[known.indexOf(one)] ?? one).item);
  }

  function split(within: Part[], own: Values, given: Values, place: string[]): Values {
    const entries = within.map((part): [string, Value | undefined] => {
      const { field } = part;
      const [{ name }, id] = [field, [...place, field.name]];
      if (part.is === 'group') return [name, split(part.parts, groupIn(own[name]), groupIn(given[name]), id)];
      if (part.is === 'list') {
        return [
          name,
          [...splitList(part, itemsIn(own[name]), itemsIn(given[name]), id), ...itemsIn(own[name + UNUSED])],
        ];
      }
      const [french, from, source] = [own[name + FRENCH], own[name + FROM], own[name] ?? field.default];
      if (!french) return [name, undefined];
      const english = isFileField(field) ? wordingOfFile(String(source ?? '')) : typedWording(field, source);
      // What was recorded is wording already, and must not be read as Markdown again.
      const isWording = isFileField(field) || recorded.has(wordingOf(from));
      const wording = isWording ? wordingOf(from) : typedWording(field, from);
      sources.set(id.join('.'), { french, english, from: same(from, source) ? english : wording || undefined });
      return [name, french];
    });
    return Object.fromEntries(entries.filter(([, value]) => value && Object.keys(value).length > 0));
  }

  return { overlay: split(parts, values, typed, []), sources };
}

/** `original` with these values in place of its own. Blank when nothing is left. */
function overlayText(kind: Kind, original: string | undefined, overlay: Values, madeFrom: Values): string {
  const fields = fieldsOf(kind, original ?? '', Object.keys(madeFrom));
  const values = tidyValues(fields, { ...overlay, [MADE_FROM]: madeFrom });
  if (Object.keys(values).length === 0) return '';
  return original?.trim() ? writeValues(fields, original, values) : freshText(fields, values);
}

export function textIn(file: ContentFile | undefined): string | undefined {
  return file && textOf(bytesOf(file));
}

/** All of a record's values: what is `typed` in its file, what its `.fr` file adds, and what both leave unsaid. */
export function wholeValues(
  kind: Kind,
  typed: Values,
  overlay: string | undefined,
  file: string,
  tree: FileNames,
): Values {
  const french = { ...readOverlay(kind, overlay) };
  const pdf = ownPdf(overlayPathOf(file));
  for (const { field } of kind.parts) {
    if ('sameName' in field && tree.find(siblingPath(file, pdf))) french[field.name] ??= pdf;
  }
  return withOverlay(kind, withImplied(kind, typed, file, tree), french);
}

interface FrenchEdit {
  from: string | undefined;
  to: string;
  overlay: ContentFile | undefined;
  before: Values;
  after: Values;
  /** What the same edit does to pictures and documents. */
  attached: readonly Change[];
  tree: ContentTree;
}

function fileWordings(record: string, tree: ContentTree, changes: readonly Change[]): (name: string) => string {
  return (name) => {
    const file = pathKey(siblingPath(record, name));
    const change = changes.find(
      (each) => each.action !== 'remove' && pathKey('to' in each ? each.to : each.path) === file,
    );
    const stats = change?.action === 'copy' ? statSync(change.from) : tree.find(change?.path ?? file)?.stats;
    return name && stats ? fileWording(name, stats.size) : '';
  };
}

export function overlayChanges(kind: Kind, { from, to, overlay, tree, attached, ...values }: FrenchEdit): Change[] {
  const [text, target] = [textIn(overlay), (from === to && overlay?.path) || overlayPathOf(to)];
  const typed = readOverlay(kind, text) ?? {};
  const before = splitFrench(kind, values.before, typed, fileWordings(from ?? to, tree, []));
  const after = splitFrench(kind, values.after, typed, fileWordings(to, tree, attached));

  const recorded = groupIn(typed[MADE_FROM]);
  const madeFrom: Values = {};
  let isAsBefore = same(before.overlay, after.overlay);
  for (const [id, now] of after.sources) {
    const was = before.sources.get(id);
    // French that was written by hand with no source gains one when its English first changes.
    const isUnrecorded = was && !recorded[id] && same(was.french, now.french);
    const source = now.from ?? (isUnrecorded ? was.english : now.english);
    if (!isUnrecorded || source !== now.english) madeFrom[id] = source;
    isAsBefore &&= (madeFrom[id] || undefined) === recorded[id];
  }

  const written = isAsBefore ? text : overlayText(kind, text, after.overlay, madeFrom) || undefined;

  const stays = overlay?.path === target && written !== undefined;
  const leaving = overlay && !stays ? [removing(overlay)] : [];
  if (written === undefined || (stays && written === text)) return leaving;
  return [...leaving, { action: 'write', path: target, base: stays ? baseOf(overlay) : null, text: written }];
}
