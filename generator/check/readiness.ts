// What still stands in for the association's own content.

import path from 'node:path';
import { countOf } from '../../runtime/shared/text/count.ts';
import { requiredSlugs } from '../content/collection-rules.ts';
import type { LoadedRecord } from '../content/record.ts';
import { decodeText } from '../content/text.ts';
import { bytesOf } from '../content/tree.ts';
import { parseYaml } from '../content/yaml.ts';
import type { YamlNode } from '../content/yaml-node.ts';
import { error, formatProblem, type Problem, shownPath } from '../problems.ts';

/** Names and numbers that are set aside for examples, so that they are nobody's own. */
const PLACEHOLDER =
  /\bexample\.(com|org|net)\b|\w\.(example|invalid)\b|\blocalhost\b|\b127\.0\.0\.1\b|555\W?01\d\d\b|\d example \w|\b[a-z][1-9][a-z] ?0A0\b/i;

export interface StandIns {
  samples: LoadedRecord[];
  placeholders: Problem[];
}

function placeholdersIn(node: YamlNode, file: string, field?: string): Problem[] {
  if (node.kind === 'list') return node.items.flatMap((item) => placeholdersIn(item, file, field));
  if (node.kind === 'map') return node.entries.flatMap(({ key, value }) => placeholdersIn(value, file, key));
  if (field?.toLowerCase() === 'emulator' && node.value) {
    const message = 'An emulator is for trials only: what visitors send would never arrive.';
    return [error({ file, line: node.line, field }, { message, hint: 'Delete this line.' })];
  }
  const fault = { message: `"${node.value}" is a placeholder.`, hint: 'Type the association’s own.' };
  return PLACEHOLDER.test(node.value) ? [error({ file, line: node.line, field }, fault)] : [];
}

function placeholderSettings({ file }: LoadedRecord): Problem[] {
  const decoded = decodeText(bytesOf(file));
  const root = 'text' in decoded ? parseYaml(decoded.text).root : undefined;
  return root ? placeholdersIn(root, file.path) : [];
}

export function findStandIns(records: readonly LoadedRecord[]): StandIns {
  return {
    samples: records.filter(({ entry }) => entry?.sample),
    placeholders: records
      .filter(({ collection, readable }) => readable && collection.layout === 'single')
      .flatMap(placeholderSettings),
  };
}

function sampleLine({ file, collection, slug }: LoadedRecord): string {
  const name = collection.layout === 'folder' ? path.posix.dirname(file.path) : file.path;
  const isRequired = requiredSlugs(collection).includes(slug);
  return `  ${path.posix.basename(name)}${isRequired ? '  (the site needs this one: rewrite it, do not delete it)' : ''}`;
}

/** Empty when there is nothing left to replace. */
export function formatStandIns(contentDir: string, { samples, placeholders }: StandIns): string {
  if (samples.length + placeholders.length === 0) return '';
  const folderOf = ({ collection, group }: LoadedRecord): string =>
    collection.layout === 'single' ? '' : path.posix.join(collection.path, group);
  const folders = [...new Set(samples.map(folderOf))].sort().map((folder) => {
    const inside = samples.filter((record) => folderOf(record) === folder);
    return [
      `${shownPath(contentDir, folder) || '.'}/  ${countOf(inside.length, 'sample')}`,
      ...inside.map(sampleLine),
    ].join('\n');
  });
  const counts = `${countOf(samples.length, 'sample record')} and ${countOf(placeholders.length, 'placeholder setting')}`;
  return [
    ...folders,
    ...placeholders.map((problem) => formatProblem(contentDir, problem)),
    `Not ready to launch: ${counts} remain.`,
    ...(samples.length > 0
      ? ['Delete each sample with its files, or put real content in it and delete its "sample: true" line.']
      : []),
  ].join('\n\n');
}
