// Changes one value in a YAML file and leaves every other line, and every comment, as staff typed it.
import { squash } from '../../runtime/shared/text/fold.ts';
import { parseYaml } from '../content/yaml.ts';
import type { YamlList, YamlMap, YamlNode } from '../content/yaml-node.ts';
import { itemLines, type YamlValue, yamlLines } from './yaml-writer.ts';

/** A field, or an item or an item's field within a list. */
export type YamlPath = [field: string] | [list: string, index: number] | [list: string, index: number, field: string];

type Entry = YamlMap['entries'][number];

const QUOTED_VALUE = /(?<=[:,[{-]\s*)("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')/g;

function commentOn(line: string): string {
  const start = line.replace(QUOTED_VALUE, (quoted) => 'x'.repeat(quoted.length)).search(/(^|\s)#/);
  return start < 0 ? '' : line.slice(start).trim();
}

function plainValue(node: YamlNode): YamlValue {
  if (node.kind === 'text') return node.value;
  if (node.kind === 'list') return node.items.map(plainValue);
  return Object.fromEntries(node.entries.map(({ key, value }) => [key, plainValue(value)]));
}

function entryIn(node: YamlNode | undefined, field: string): Entry | undefined {
  return node?.kind === 'map' ? node.entries.find(({ key }) => squash(key) === squash(field)) : undefined;
}

/** The index just past the lines that belong to what starts at `column` on line `start`. */
function endOf(lines: readonly string[], start: number, column: number): number {
  const ownsDashes = lines[start]?.[column] !== '-';
  let end = start + 1;
  for (const [index, line] of lines.entries()) {
    const indent = line.search(/\S/);
    if (index <= start || indent < 0) continue;
    if (indent > column || (indent === column && ownsDashes && /^\s*-(\s|$)/.test(line))) end = index + 1;
    else if (line[indent] !== '#') break;
  }
  return end;
}

function spanOfEntry(lines: readonly string[], { line }: Entry): { start: number; end: number; column: number } {
  const column = lines[line - 1]?.search(/[^\s-]/) ?? 0;
  return { start: line - 1, end: endOf(lines, line - 1, column), column };
}

function shifted(lines: readonly string[], column: number): string[] {
  return lines.map((line) => line && ' '.repeat(column) + line);
}

function setEntry(lines: string[], map: YamlMap, field: string, value: YamlValue | undefined): string[] {
  const entry = entryIn(map, field);
  const neighbour = entry ?? map.entries.at(-1);
  if (!neighbour) return lines;
  const { start, end, column } = spanOfEntry(lines, neighbour);
  const written = yamlLines({ [entry?.key ?? field]: value });
  if (!entry) return lines.toSpliced(end, 0, ...shifted(written, column));

  const isQuotedText = entry.value.kind === 'text' && entry.value.quoted;
  const [own = '', ...inner] = lines.slice(start, isQuotedText ? start + 1 : end).map(commentOn);
  const [first = '', ...rest] = written;
  // The lead holds the item's dash when this is its first field.
  const head = (lines[start]?.slice(0, column) ?? '') + [first, own].filter(Boolean).join('  ');
  const below = shifted([...rest, ...inner.filter(Boolean)], column);
  return lines.toSpliced(start, end - start, ...(head.trim() ? [head.trimEnd()] : []), ...below);
}

function setItem(lines: string[], list: YamlList, index: number, value: YamlValue | undefined): string[] {
  const neighbour = list.items[index] ?? list.items.at(-1);
  const start = lines.slice(0, neighbour?.line).findLastIndex((line) => /^\s*-(\s|$)/.test(line));
  const column = lines[start]?.indexOf('-') ?? 0;
  const end = endOf(lines, start, column);
  const written = shifted(value ? itemLines(value) : [], column);
  return index < list.items.length
    ? lines.toSpliced(start, end - start, ...written)
    : lines.toSpliced(end, 0, ...written);
}

function isOneFieldPerLine(node: YamlNode): node is YamlList {
  return node.kind === 'list' && !node.inline && node.items.every((item) => item.kind === 'map' && !item.inline);
}

/** `undefined` removes the value. An index past the end of a list adds to it. `text` must be a sound record. */
export function patchYaml(text: string, path: YamlPath, value: YamlValue | undefined): string {
  const lines = text.replace(/\n*$/, '\n').split('\n');
  const { root } = parseYaml(text);
  const [name, index, field] = path;
  if (root?.kind !== 'map' || root.inline) return text;
  if (index === undefined) return setEntry(lines, root, name, value).join('\n');

  const list = entryIn(root, name)?.value;
  if (!list) return text;
  if (!isOneFieldPerLine(list)) {
    const items = [plainValue(list)].flat().filter(Boolean);
    return patchYaml(setEntry(lines, root, name, items).join('\n'), path, value);
  }
  const item = list.items[index];
  return (
    field && item?.kind === 'map' ? setEntry(lines, item, field, value) : setItem(lines, list, index, value)
  ).join('\n');
}
