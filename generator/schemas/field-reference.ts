// The tables of docs/content.md.
import type { Collection } from '../../templates/kit/collection.ts';
import { recordPath } from '../content/layout.ts';
import { type Shape, shapeOf } from '../content/schema-shape.ts';

function limitOf(shape: Shape): string {
  const limit = shape.kind === 'list' ? shape.item.limit : shape.limit;
  return limit === undefined ? '' : `${limit}${shape.kind === 'list' ? ' each' : ''}`;
}

function rowsUnder(shape: Shape, prefix: string): string[][] {
  if (shape.kind === 'list') return rowsUnder(shape.item, prefix);
  if (shape.kind === 'text') return [];
  return Object.entries(shape.fields).flatMap(([name, field]) => {
    const label = `\`${prefix}${name}\`${field.kind === 'list' ? ' (list)' : ''}`;
    const meaning = (field.description ?? '').replace(/[|<]/g, '\\$&');
    const row = [label, field.required ? 'Yes' : '', limitOf(field), meaning];
    return [row, ...rowsUnder(field, `${prefix}${name}.`)];
  });
}

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

function section(collection: Collection): string {
  const { path, groups, required, schema } = collection;
  const names = (all: readonly string[]): string => all.map((name) => `\`${name}\``).join(', ');
  const place = [
    `\`content/${recordPath(collection, 'NAME', groups && 'CATEGORY')}\``,
    groups && `The categories are ${names(groups)}.`,
    required && `These must exist: ${names(required)}.`,
  ];
  const fields = table(['Field', 'Needed', 'Most characters', 'Meaning'], rowsUnder(shapeOf(schema), ''));
  return [`### ${path}`, ...place, fields].filter(Boolean).join('\n\n');
}

const FIELD_REFERENCE_MARK = '<!-- "npm run schemas" writes everything below this line. -->';

/** Keeps the part of `page` that is written by hand. */
export function withFieldReference(page: string, collections: readonly Collection[]): string {
  const [introduction] = page.split(FIELD_REFERENCE_MARK);
  return `${introduction}${[FIELD_REFERENCE_MARK, ...collections.map(section)].join('\n\n')}\n`;
}
