// Changes only the lines of the fields that differ. `yaml` says where each value lies and writes the new ones; printing
// its whole document would also respace and reindent lines that nobody touched.
import {
  type Document,
  isCollection,
  isMap,
  isPair,
  isSeq,
  type Pair,
  type ParsedNode,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import type { FieldDescription, GroupDescription, Value, Values } from '../../templates/kit/description.ts';
import { fieldNamed, isGroup, originsOf, same, tidy, tidyItem } from './values.ts';
import { asTyped, asTypedItem, blockYaml, inlineYaml, parse, valueOfNode } from './yaml-text.ts';

// Places in YAML text, and changes to them.

export interface Splice {
  from: number;
  to: number;
  text: string;
}

type Entry = Pair<ParsedNode, ParsedNode | null>;
type Part = ParsedNode | Entry;

/** The text between `from` and `to` after the splices, which must be in order and must not overlap. */
function applySplices(text: string, splices: readonly Splice[], from = 0, to = text.length): string {
  let [result, at] = ['', from];
  for (const splice of splices) {
    result += text.slice(at, splice.from) + splice.text;
    at = splice.to;
  }
  return result + text.slice(at, to);
}

function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

function lineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}

function columnAt(text: string, offset: number): number {
  return offset - lineStart(text, offset);
}

function startOf(part: Part): number {
  return (isPair(part) ? part.key : part).range[0];
}

/** Just after its last character. The parser's own range also takes in the blank lines and notes that follow. */
function endOf(text: string, part: Part): number {
  if (isPair(part)) return endOf(text, part.value ?? part.key);
  if (isCollection(part) && !part.flow) return endOf(text, part.items.at(-1) as Part);
  let end = part.range[1];
  while (/\s/.test(text.charAt(end - 1))) end--;
  return end;
}

interface Source {
  text: string;
  document: Document;
}

function indented(yaml: string, column: number): string {
  return yaml.replace(/\n(?=.)/g, `\n${' '.repeat(column)}`);
}

/** A note at the end of the old value goes on the first line of the new one. */
function replaceBlock({ text }: Source, part: Part, yaml: string, from = startOf(part)): Splice {
  const end = endOf(text, part);
  const to = lineEnd(text, end);
  return { from, to, text: indented(yaml, columnAt(text, from)).replace(/$/m, () => text.slice(end, to)) };
}

function textOf({ text }: Source, part: Part, splices: Splice[]): string {
  return applySplices(text, splices, startOf(part), endOf(text, part));
}

/** What lay between the old items, line breaks and notes included, goes between the new ones. */
function joinInline({ text }: Source, parts: Part[], texts: string[]): Splice[] {
  const gaps = parts.slice(1).map((part, index) => text.slice(endOf(text, parts[index] as Part), startOf(part)));
  const joined = texts.map((each, index) => (index > 0 ? (gaps[index - 1] ?? ', ') : '') + each).join('');
  return [{ from: startOf(parts[0] as Part), to: endOf(text, parts.at(-1) as Part), text: joined }];
}

function editInlineMap(source: Source, map: YAMLMap.Parsed, group: GroupDescription, values: Values): Splice[] {
  const fresh = (field: FieldDescription, key = field.name): string =>
    `${key}: ${inlineYaml(asTyped(field, values[field.name] as Value))}`;
  const present = map.items.map(({ key }) => fieldNamed(group, String(key)) as FieldDescription);
  const kept = map.items.flatMap((entry, index) => {
    const field = present[index] as FieldDescription;
    const splices = editNode(source, entry.value, field, values[field.name]);
    if (splices) return textOf(source, entry, splices);
    return values[field.name] ? fresh(field, String(entry.key)) : [];
  });
  const added = group.fields.filter((field) => values[field.name] && !present.includes(field));
  return joinInline(source, map.items, [...kept, ...added.map((field) => fresh(field))]);
}

function editBlockMap(source: Source, map: YAMLMap.Parsed, group: GroupDescription, values: Values): Splice[] {
  const { text } = source;
  const [start, end] = [startOf(map), lineEnd(text, endOf(text, map))];
  const margin = ' '.repeat(columnAt(text, start));
  const fresh = (field: FieldDescription, key = field.name): string =>
    blockYaml({ [key]: asTyped(field, values[field.name] as Value) });

  // The first line may start with a list's dash, so each entry is handled as if it had a line of its own.
  let after = start;
  const entries = map.items.map((entry) => {
    const field = fieldNamed(group, String(entry.key)) as FieldDescription;
    const [from, to] = [startOf(entry), lineEnd(text, endOf(text, entry))];
    const notes = from === start ? '' : text.slice(after + 1, lineStart(text, from));
    after = to;
    const splices =
      editNode(source, entry.value, field, values[field.name]) ??
      (values[field.name] && [replaceBlock(source, entry, fresh(field, String(entry.key)))]);
    return { field, lines: notes + (splices ? `${margin}${applySplices(text, splices, from, to)}\n` : '') };
  });
  for (const [index, field] of group.fields.entries()) {
    if (!values[field.name] || entries.some((entry) => entry.field === field)) continue;
    const earlier = group.fields.slice(0, index).findLast((other) => entries.some((entry) => entry.field === other));
    const lines = `${margin}${indented(fresh(field), margin.length)}\n`;
    entries.splice(entries.findIndex((entry) => entry.field === earlier) + 1, 0, { field, lines });
  }
  const lines = entries.map((entry) => entry.lines).join('');
  return [{ from: start, to: end, text: lines.slice(lines.startsWith(margin) ? margin.length : 0, -1) }];
}

/** An item that moves takes its lines, and the notes above them, along. */
function editList(source: Source, list: YAMLSeq.Parsed, field: FieldDescription, items: Value[]): Splice[] {
  const { text, document } = source;
  const before = list.items.map((node) => tidyItem(field, valueOfNode(node, document)));
  const start = lineStart(text, startOf(list));
  const column = columnAt(text, startOf(list));
  const ends = list.items.map((node) => lineEnd(text, endOf(text, node)));
  const texts = originsOf(before, items).map((origin, index) => {
    const [node, item] = [list.items[origin], items[index] as Value];
    const typed = asTypedItem(field, item);
    if (!node) return list.flow ? inlineYaml(typed) : ' '.repeat(column) + indented(blockYaml([typed]), column);
    const isInside = isMap(node) && 'item' in field;
    const splices = same(before[origin], item) ? [] : isInside ? editNode(source, node, field.item, item) : undefined;
    if (list.flow) return splices ? textOf(source, node, splices) : inlineYaml(typed);
    const dash = text.lastIndexOf('-', startOf(node) - 1);
    const changes = splices ?? [replaceBlock(source, node, blockYaml([typed]), dash)];
    return applySplices(text, changes, origin > 0 ? (ends[origin - 1] as number) + 1 : start, ends[origin]);
  });
  if (list.flow) return joinInline(source, list.items, texts);
  return [{ from: start, to: ends.at(-1) as number, text: texts.join('\n') }];
}

/** Missing when the node cannot be changed from inside, and must be replaced or removed. */
function editNode(
  source: Source,
  node: ParsedNode | null,
  field: FieldDescription,
  value: Value | undefined,
): Splice[] | undefined {
  if (same(tidy(field, valueOfNode(node, source.document)), value)) return [];
  // The site refuses unquoted sentences between brackets, so they move to lines of their own.
  if (isSeq(node) && node.flow && 'item' in field && field.item.kind === 'paragraph') return undefined;
  if (isSeq(node) && node.items.length > 0 && Array.isArray(value)) return editList(source, node, field, value);
  if (!isMap(node) || node.items.length === 0) return undefined;
  // A list of one may be typed without its dash.
  if (Array.isArray(value) && value.length === 1 && 'item' in field)
    return editNode(source, node, field.item, value[0]);
  if (field.kind !== 'group' || !isGroup(value)) return undefined;
  return (node.flow ? editInlineMap : editBlockMap)(source, node, field, value);
}

export function freshYaml(group: GroupDescription, values: Values): string {
  return Object.keys(values).length > 0 ? `${blockYaml(asTyped(group, values))}\n` : '';
}

/** `text` must be sound and end its lines with LF, and `values` must be tidy. */
export function editYaml(text: string, group: GroupDescription, values: Values): string {
  const document = parse(text);
  if (!isMap(document.contents)) return text.replace(/(?<=.)$(?!\n)/, '\n') + freshYaml(group, values);
  const splices = editNode({ text, document }, document.contents, group, values);
  return splices ? applySplices(text, splices) : freshYaml(group, values);
}
