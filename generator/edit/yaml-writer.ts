// Writes YAML as staff would type it. What needs quotes is decided by the site's own reader, whose traps go beyond YAML's.
import { parseYaml } from '../content/yaml.ts';

export type YamlValue = string | YamlValue[] | YamlFields;

export interface YamlFields {
  [key: string]: YamlValue | undefined;
}

function readsBack(text: string, typed: string): boolean {
  const { root, faults } = parseYaml(`key: ${typed}\n`);
  const [entry, other] = root?.kind === 'map' ? root.entries : [];
  return faults.length === 0 && !other && entry?.value.kind === 'text' && entry.value.value === text;
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

/** The first line goes after a name or a dash; the others are indented from it. */
function textLines(text: string): string[] {
  const lines = text.includes('\n') ? ['|-', ...indented(text.split('\n'))] : [text];
  return readsBack(text, lines.join('\n')) ? lines : [JSON.stringify(text)];
}

export function itemLines(value: YamlValue): string[] {
  if (typeof value === 'string') {
    const [first, ...rest] = textLines(value);
    return [`- ${first}`, ...rest];
  }
  const [first = '', ...rest] = yamlLines(value);
  return [`- ${first}`, ...indented(rest)];
}

function fieldLines(key: string, value: YamlValue): string[] {
  if (typeof value === 'string') {
    const [first, ...rest] = textLines(value);
    return [`${key}: ${first}`, ...rest];
  }
  const isWords =
    Array.isArray(value) && value.every((item) => typeof item === 'string' && /^\p{Ll}[\p{L} ]*$/u.test(item));
  return isWords && !value.includes('null')
    ? [`${key}: [${value.join(', ')}]`]
    : [`${key}:`, ...indented(yamlLines(value))];
}

export function yamlLines(value: YamlValue[] | YamlFields): string[] {
  if (Array.isArray(value)) return value.flatMap(itemLines);
  return Object.entries(value).flatMap(([key, field]) => (field ? fieldLines(key, field) : []));
}

export function toYaml(fields: YamlFields): string {
  return `${yamlLines(fields).join('\n')}\n`;
}
