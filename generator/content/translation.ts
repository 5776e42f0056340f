// Lays a record's `.fr` file over its English. Only words and files can come from it, so the two cannot disagree.
import path from 'node:path';
import { fold, squash } from '../../runtime/shared/text/fold.ts';
import type { RichText } from '../../templates/kit/assets.ts';
import type { RecordFacts, Translation } from '../../templates/kit/collection.ts';
import { FRENCH, fileWording } from '../../templates/kit/french-fields.ts';
import { headingsIn, isRichText } from '../../templates/kit/rich-text.ts';
import { didYouMean } from '../../templates/kit/suggest.ts';
import { faultOfIssue } from './field-faults.ts';
import { type FieldPath, fieldName, lineIn, type ReadFields, readFields } from './fields.ts';
import type { FieldPlace, RecordContext } from './references.ts';
import type { ListShape, MapShape, Shape } from './schema-shape.ts';
import {
  ENGLISH_NAME,
  type Fields,
  identityOf,
  isFile,
  isListOfGroups,
  isTranslatable,
  MADE_FROM,
  numbered,
  wordingOf,
} from './translatable.ts';
import type { YamlNode } from './yaml-node.ts';

/** One part of a record that has English and could have French. */
export interface TranslatedField {
  /** Its name under `madeFrom`, with list items by identity: `fields.lunch.label`. */
  id: string;
  /** Its place in the original: `fields.2.label`. */
  path: string;
  state: 'missing' | 'behind' | 'current';
  /** A picture or a document, which may well have no French version. */
  isFile: boolean;
  english: string;
  /** The English that it was translated from, if that was recorded. */
  madeFrom: string | undefined;
}

interface Place {
  id: string[];
  inOriginal: FieldPath;
  inOverlay: FieldPath;
}

const FROM_THE_ORIGINAL = {
  message: 'This cannot be translated: both languages take it from the original, so that they cannot disagree.',
  hint: 'Delete it here. To change it, change the English file.',
};

/** The same fields, but nothing is implied by a blank, and what only names an item stays as it was typed. */
function overlayShape(shape: Shape): Shape {
  if (!isTranslatable(shape)) return shape.kind === 'text' ? { ...shape, reading: undefined } : shape;
  if (shape.kind === 'text')
    return shape.reading?.as === 'download' ? { ...shape, reading: { as: 'download' } } : shape;
  if (shape.kind === 'map') {
    const fields = Object.entries(shape.fields).map(([name, field]) => [name, overlayShape(field)]);
    return { ...shape, fields: Object.fromEntries(fields) };
  }
  if (!isListOfGroups(shape)) return shape;
  const item = overlayShape(shape.item) as MapShape;
  const name: Shape = { ...item, kind: 'text', notes: {}, reading: undefined };
  return { ...shape, reading: undefined, item: { ...item, fields: { ...item.fields, [ENGLISH_NAME]: name } } };
}

/** Takes `madeFrom` out, since its keys are no schema's. */
function splitMadeFrom(root: YamlNode): [YamlNode, Map<string, string>] {
  if (root.kind !== 'map') return [root, new Map()];
  const entry = root.entries.find(({ key }) => squash(key) === squash(MADE_FROM));
  const recorded = entry?.value.kind === 'map' ? entry.value.entries : [];
  return [
    { ...root, entries: root.entries.filter((other) => other !== entry) },
    new Map(recorded.map(({ key, value }) => [key, value.kind === 'text' ? wordingOf(value.value) : ''])),
  ];
}

/** A link to a heading, and the switch, then reach the same place in both languages. */
function withHeadingIdsOf(english: RichText, french: RichText): RichText {
  const [named, translated] = [headingsIn(english.nodes), headingsIn(french.nodes)];
  if (named.length === translated.length) for (const [at, heading] of translated.entries()) heading.id = named[at]?.id;
  return french;
}

export interface Overlay {
  root: YamlNode;
  body: RichText | undefined;
  context: RecordContext;
  /** In bytes, of a file in the content folder. */
  sizeOf(source: string): number;
}

export function translate(
  entry: RecordFacts,
  shape: MapShape,
  overlay: Overlay,
): { translation: Translation; fields: TranslatedField[]; formPathOf(inOverlay: string): string } {
  const { context } = overlay;
  const [root, madeFrom] = splitMadeFrom(overlay.root);
  const typed: ReadFields = readFields(root, overlayShape(shape) as MapShape, context);
  const [fields, untranslated] = [[] as TranslatedField[], [] as string[]];

  const inForm = new Map<string, string>();

  /** A form shows the French beside its English, whose items may be in another order. Blank for what it does not show. */
  function formPathOf(inOverlay: string): string {
    const [field, shown] = [...inForm].find(([each]) => `${inOverlay}.`.startsWith(`${each}.`)) ?? [];
    return field ? shown + inOverlay.slice(field.length) : '';
  }

  const placeOf = (at: FieldPath): FieldPlace => ({
    line: lineIn(typed.lines, at),
    field: fieldName(at),
    path: at.join('.'),
  });

  function note({ id, inOriginal }: Place, value: unknown, isGiven: boolean): void {
    const english = isFile(value) ? fileWording(value.source, overlay.sizeOf(value.source)) : wordingOf(value);
    const recorded = madeFrom.get(id.join('.'));
    if (!english && !(isGiven && recorded)) return;
    const state = !isGiven ? 'missing' : (recorded ?? english) === english ? 'current' : 'behind';
    const facts = { isFile: isFile(value), english, madeFrom: recorded };
    fields.push({ id: id.join('.'), path: inOriginal.join('.'), state, ...facts });
  }

  function marked(english: unknown): unknown {
    if (isRichText(english)) {
      const nodes = english.nodes.map((node) => (typeof node === 'string' ? node : { ...node, lang: 'en' }));
      return nodes.length > 0 ? { ...english, nodes, lang: 'en' } : english;
    }
    if (isFile(english)) return 'bytes' in english ? { ...english, lang: 'en' } : english;
    untranslated.push(...[english].flat().filter((text) => typeof text === 'string'));
    return english;
  }

  function chosen(english: unknown, french: unknown, place: Place): unknown {
    inForm.set(place.inOverlay.join('.'), place.inOriginal.join('.') + FRENCH);
    note(place, english, french !== undefined);
    if (french === undefined) return marked(english);
    return isRichText(english) && isRichText(french) ? withHeadingIdsOf(english, french) : french;
  }

  function validated(field: Shape, given: unknown, at: FieldPath): unknown {
    if (given === undefined || (Array.isArray(given) && given.includes(undefined))) return undefined;
    const { data, error } = field.schema.safeParse(given, { reportInput: true, jitless: true });
    for (const issue of error?.issues ?? []) {
      context.refuse(placeOf([...at, ...issue.path]), faultOfIssue(issue, field));
    }
    return data;
  }

  function overList(list: ListShape & { item: MapShape }, items: Fields[], given: Fields[], place: Place): Fields[] {
    const { shared, worded } = identityOf(list);
    function nameOf(item: Fields, names: string[]): string {
      const value = names.map((name) => item[name]).find(Boolean);
      return isFile(value) ? path.posix.basename(value.source) : wordingOf(value);
    }
    // A link is stored more tidily than it may be typed.
    const tidied = (item: Fields): Fields => ({
      ...item,
      ...Object.fromEntries(
        shared.map((name) => [name, list.item.fields[name]?.schema.safeParse(item[name]).data ?? item[name]]),
      ),
    });
    const names = numbered(items.map((item) => nameOf(item, [...shared, ...worded])));
    const typedNames = numbered(given.map((item = {}) => fold(nameOf(tidied(item), [...shared, ENGLISH_NAME]))));
    const known = new Set(names.map(fold));
    for (const [index, name] of typedNames.entries()) {
      if (known.has(name)) continue;
      const how = [...shared.slice(0, 1), ...(worded.length > 0 ? [ENGLISH_NAME] : [])].map((key) => `"${key}:"`);
      const fix = `Name it with ${how.join(' or ')} and one of these, or delete it: ${names.slice(0, 12).join(', ')}.`;
      // Not an error, or rewording an English item by hand would stop the build.
      context.warn(placeOf([...place.inOverlay, index]), {
        message: name
          ? `The original has no "${name}" here, so this is not used.`
          : 'This does not say which item it translates.',
        hint: name ? didYouMean(name, names, fix) : fix,
      });
    }
    return items.map((item, index) => {
      const name = names[index] ?? '';
      const at = typedNames.indexOf(fold(name));
      const inner = {
        id: [...place.id, name],
        inOriginal: [...place.inOriginal, index],
        inOverlay: [...place.inOverlay, at],
      };
      return { ...item, ...overGroup(list.item, item, given[at], inner, shared) };
    });
  }

  function over(field: Shape, english: unknown, given: unknown, place: Place): unknown {
    if (isListOfGroups(field)) {
      return overList(field, (english as Fields[]) ?? [], (given as Fields[]) ?? [], place);
    }
    if (field.kind !== 'map') return chosen(english, validated(field, given, place.inOverlay), place);
    if (given && !english) {
      const hint = 'Add it to the English file first, or delete it here.';
      context.warn(placeOf(place.inOverlay), { message: 'The original has no such part, so this is not used.', hint });
    }
    return english && { ...english, ...overGroup(field, english as Fields, given as Fields, place) };
  }

  function overGroup(
    group: MapShape,
    english: Fields,
    given: Fields | undefined,
    place: Place,
    naming: string[] = [],
  ): Fields {
    const values: Fields = {};
    for (const [name, field] of Object.entries(group.fields)) {
      const inner = {
        id: [...place.id, name],
        inOriginal: [...place.inOriginal, name],
        inOverlay: [...place.inOverlay, name],
      };
      const isGiven = given?.[name] !== undefined;
      if (!isTranslatable(field)) {
        if (isGiven && !naming.includes(name)) context.refuse(placeOf(inner.inOverlay), FROM_THE_ORIGINAL);
      } else if (isGiven || english[name] !== undefined)
        values[name] = over(field, english[name], given?.[name], inner);
    }
    return values;
  }

  const given = { ...(typed.value as Fields) };
  // As in English, the PDF that is named like the file needs no line.
  for (const [name, { reading }] of Object.entries(shape.fields)) {
    if (reading?.as !== 'download' || !reading.sameName || !context.hasOwnPdf()) continue;
    given[name] ??= context.download(context.ownPdfName, placeOf([name]));
  }
  const values = overGroup(shape, { ...entry }, given, { id: [], inOriginal: [], inOverlay: [] });
  const body = chosen(entry.body, overlay.body, { id: ['body'], inOriginal: ['body'], inOverlay: ['body'] });
  return { translation: { values: { ...values, body }, untranslated }, fields, formPathOf };
}
