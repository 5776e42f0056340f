// Walks a record's YAML beside its schema, to give zod clean keys and resolved files, and to keep each value's line.

import { squash } from '../../runtime/shared/text/fold.ts';
import { withoutInvisibles } from '../../runtime/shared/text/invisible.ts';
import type { Image } from '../../templates/kit/assets.ts';
import { mismatch, noteInPlainText, unknownKey } from './field-faults.ts';
import { LIMITS, overLimit } from './limits.ts';
import { readMarkdown } from './markdown.ts';
import type { FieldPlace, RecordContext } from './references.ts';
import type { ListShape, MapShape, Shape } from './schema-shape.ts';
import type { YamlMap, YamlNode, YamlText } from './yaml-node.ts';

export type FieldPath = readonly PropertyKey[];

export interface ReadFields {
  value: unknown;
  lines: FieldLines;
  /** Whether a problem with this field was reported already. */
  isReported(path: FieldPath): boolean;
}

export function fieldName(path: FieldPath): string | undefined {
  return path.findLast((part) => typeof part === 'string');
}

function isBlank(node: YamlNode | undefined): boolean {
  return !node || (node.kind === 'text' && withoutInvisibles(node.value).trim() === '');
}

/** By a field's path, with dots. */
export type FieldLines = ReadonlyMap<string, number>;

/** The line of a field, or of the nearest thing around it that was typed. */
export function lineIn(lines: FieldLines, path: FieldPath): number {
  return lines.get(path.join('.')) ?? (path.length > 0 ? lineIn(lines, path.slice(0, -1)) : 1);
}

export function readFields(root: YamlNode, rootShape: MapShape, context: RecordContext): ReadFields {
  const lines = new Map([['', root.line]]);
  const reported = new Set<string>();

  const lineOf = (path: FieldPath): number => lineIn(lines, path);

  function placeOf(path: FieldPath): FieldPlace {
    return { line: lineOf(path), field: fieldName(path), path: path.join('.') };
  }

  function readText(node: YamlText, { reading }: Shape, path: FieldPath): unknown {
    const at = placeOf(path);
    if (reading?.as === 'markdown') return readMarkdown(node.value, { ...at, line: node.line }, context);
    if (node.value.length > LIMITS.valueCharacters) {
      return context.refuse(at, overLimit('This is longer than N characters', LIMITS.valueCharacters, 'Shorten it.'));
    }
    if (reading?.as === 'image') return context.image(node.value.trim(), at);
    if (reading?.as === 'download') return context.download(node.value.trim(), at);
    const text = withoutInvisibles(node.value).trim();
    if (reading?.as === 'link') context.noteLink(text, at);
    const doubt = reading?.as === 'text' ? reading.doubt(text) : noteInPlainText(text);
    if (doubt) context.warn(at, doubt);
    return text;
  }

  function itemsOf(node: YamlNode, { reading, notes }: ListShape, path: FieldPath): YamlNode[] {
    const items = node.kind === 'list' ? node.items : [node];
    if (reading?.as === 'words') {
      if (node.kind === 'text' && node.runsOn && !/[,;]|^[•–—]/.test(node.value)) {
        const hint = 'Start each line with a dash and a space, or put commas between them.';
        context.refuse(placeOf(path), { message: `These lines would be joined into one: "${node.value}".`, hint });
      }
      return items.flatMap((part): YamlNode[] =>
        part.kind === 'text' ? part.value.split(/[,;\n]/).map((value) => ({ ...part, value })) : [part],
      );
    }
    const key = notes.shorthand;
    if (key) {
      return items.map((part) =>
        part.kind === 'text' && !isBlank(part)
          ? { kind: 'map', line: part.line, inline: false, entries: [{ key, line: part.line, value: part }] }
          : part,
      );
    }
    const isCutShort = (part: YamlNode): boolean => part.kind === 'text' && !part.quoted && !/[.!?]$/.test(part.value);
    if (reading?.as === 'paragraphs' && node.kind === 'list' && node.inline && items.slice(0, -1).some(isCutShort)) {
      const hint = 'Put each item in double quotes, or on a line of its own that starts with a dash.';
      context.refuse(placeOf(path), { message: 'Between [ and ], every comma starts a new item.', hint });
    }
    return items;
  }

  function completeAlbum(listed: unknown[], path: FieldPath): unknown[] {
    const seen = new Set<string>();
    for (const [index, photo] of listed.entries()) {
      const source = (photo as { file?: Image } | undefined)?.file?.source;
      if (source === undefined) continue;
      const fault = { message: `${source} is listed twice.`, hint: 'Remove one of the two, or correct its name.' };
      if (seen.has(source)) context.refuse(placeOf([...path, index, 'file']), fault);
      seen.add(source);
    }
    const beside = context.siblingPictures();
    if (beside.length + listed.length === 0) {
      context.warn(placeOf(path), { message: 'This folder has no photos yet.', hint: 'Add them beside this file.' });
    }
    const unlisted = beside.flatMap((name) => context.image(name, placeOf(path)) ?? []);
    return [...listed, ...unlisted.filter(({ source }) => !seen.has(source)).map((file) => ({ file }))];
  }

  function readList(node: YamlNode, shape: ListShape, path: FieldPath): unknown[] {
    const items = itemsOf(node, shape, path).filter((item) => !isBlank(item));
    const values = items.map((item, index) => readNode(item, shape.item, [...path, index], item.line));
    return shape.reading?.as === 'album' ? completeAlbum(values, path) : values;
  }

  function readMap(node: YamlMap, shape: MapShape, path: FieldPath): Record<string, unknown> {
    const names = Object.keys(shape.fields);
    const typed = new Map<string, YamlMap['entries'][number]>();
    for (const entry of node.entries) {
      const name = Object.hasOwn(shape.fields, entry.key)
        ? entry.key
        : names.find((name) => squash(name) === squash(entry.key));
      const at = { line: entry.line, field: entry.key };
      const first = name && typed.get(name);
      if (!name) {
        const { fault, meant } = unknownKey(entry, node, shape);
        context.refuse(at, fault);
        if (meant) reported.add([...path, meant].join('.'));
      } else if (first) {
        const hint = 'Delete one of the two. If this starts a new item in a list, put a dash before it.';
        context.refuse(at, {
          message: `This is given twice, here and on line ${first.line}.`,
          hint,
          formMessage: 'This is given twice.',
        });
      } else typed.set(name, entry);
    }

    const values: Record<string, unknown> = {};
    for (const [name, field] of Object.entries(shape.fields)) {
      const entry = typed.get(name);
      const fieldPath = [...path, name];
      if (entry) lines.set(fieldPath.join('.'), entry.line);
      const value = entry && !isBlank(entry.value) ? entry.value : impliedBy(field, fieldPath);
      if (value) values[name] = readNode(value, field, fieldPath, lineOf(fieldPath));
    }
    return values;
  }

  /** What a blank field stands for, when the files beside the record can fill it. */
  function impliedBy({ reading }: Shape, path: FieldPath): YamlNode | undefined {
    const line = lineOf(path);
    if (reading?.as === 'album') return { kind: 'list', line, items: [], inline: false };
    const isOwnPdf = reading?.as === 'download' && reading.sameName && !reported.has(path.join('.'));
    return isOwnPdf ? { kind: 'text', line, value: context.ownPdfName, quoted: true } : undefined;
  }

  function readAsShape(node: YamlNode, shape: Shape, path: FieldPath): unknown {
    if (shape.kind === 'list') return readList(node, shape, path);
    if (shape.kind === 'map' && node.kind === 'map') return readMap(node, shape, path);
    if (shape.kind === 'text' && node.kind === 'text') return readText(node, shape, path);
    context.refuse(placeOf(path), mismatch(node, shape));
    return undefined;
  }

  function readNode(node: YamlNode, shape: Shape, path: FieldPath, line: number): unknown {
    lines.set(path.join('.'), line);
    const value = readAsShape(node, shape, path);
    if (value === undefined) reported.add(path.join('.'));
    return value;
  }

  const start: YamlNode = isBlank(root) ? { kind: 'map', line: root.line, entries: [], inline: false } : root;
  return {
    value: readNode(start, rootShape, [], root.line),
    lines,
    isReported: (path) => reported.has(path.join('.')),
  };
}
