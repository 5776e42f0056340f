import type * as z from 'zod';
import { formatDate } from '../../runtime/shared/text/dates.ts';
import type { RichText } from '../../templates/kit/assets.ts';
import type { Collection, Finding, RecordFacts } from '../../templates/kit/collection.ts';
import { recordFlags } from '../../templates/kit/flags.ts';
import { faultOfIssue, misplacedFields } from './field-faults.ts';
import { type FieldLines, fieldName, lineIn, readFields } from './fields.ts';
import { type FrontMatter, splitFrontMatter } from './front-matter.ts';
import { defaultKey, overlayPathOf, type RecordFile } from './layout.ts';
import { LIMITS, MEGABYTE, overLimit, oversizeFault } from './limits.ts';
import { NO_TEXT, readMarkdown } from './markdown.ts';
import { type Library, openRecord, type RecordContext, type RecordUses, type TypedLink } from './references.ts';
import { recordShape } from './schema-shape.ts';
import { decodeText } from './text.ts';
import { type TranslatedField, translate } from './translation.ts';
import { bytesOf, type ContentFile } from './tree.ts';
import { parseYaml } from './yaml.ts';
import type { LineFault, YamlNode } from './yaml-node.ts';

/** Compiling a parser for each schema costs more than it saves on a few hundred records. */
const PARSING = { reportInput: true, jitless: true };

export interface LoadedRecord extends RecordFile, RecordUses {
  collection: Collection;
  key: string;
  /** Missing when the fields do not satisfy the schema. */
  entry: RecordFacts | undefined;
  /** False when the file was too broken to learn which files it names. */
  readable: boolean;
  lines: FieldLines;
  lineOf(field: string): number;
  /** What its `.fr` file uses. While French is on, all but the `files` are among the record's own too. */
  translation?: RecordUses & { fields: TranslatedField[] };
}

/** Its pictures and documents in both languages, whether or not French is on. */
export function filesNamedBy({ files, translation }: LoadedRecord): ContentFile[] {
  return [...files, ...(translation?.files ?? [])];
}

/** Its own file and its translation's, and all that they name. */
export function filesRead(record: LoadedRecord): ContentFile[] {
  return [record.file, ...(record.overlay ? [record.overlay] : []), ...filesNamedBy(record)];
}

/** In both languages, whether or not French is on. */
export function linksIn({ links, translation }: LoadedRecord): TypedLink[] {
  return [...new Set([...links, ...(translation?.links ?? [])])];
}

export function readParts(file: ContentFile, { layout }: Collection): FrontMatter | { fault: LineFault } {
  if (file.stats.size > LIMITS.recordMegabytes * MEGABYTE) {
    const hint = 'A record is a short text file. Keep photos and documents in files of their own.';
    return { fault: { line: 1, ...overLimit('This file is larger than N MB', LIMITS.recordMegabytes, hint) } };
  }
  const decoded = decodeText(bytesOf(file));
  if ('fault' in decoded) return { fault: { ...decoded.fault, line: decoded.line ?? 1 } };
  const oversize = oversizeFault(decoded.text);
  if (oversize) return { fault: oversize };
  const conflict = decoded.text.search(/^<{7} /m);
  if (conflict >= 0) {
    const message = 'Two people’s changes to this file were never merged.';
    const hint = 'Keep the right version, and delete the other with the <<<<<<<, ======= and >>>>>>> lines.';
    return { fault: { line: decoded.text.slice(0, conflict).split('\n').length, message, hint } };
  }
  return layout === 'markdown'
    ? splitFrontMatter(decoded.text)
    : { yaml: decoded.text, yamlLine: 1, body: '', bodyLine: 1 };
}

function scheduleFindings({ publish, expires }: RecordFacts): Finding[] {
  if (!publish || !expires || publish <= expires) return [];
  const message = `This expires before it is published on ${formatDate(publish)}, so it would never be shown.`;
  return [{ field: 'expires', message, hint: 'Check the year and the month of both dates.' }];
}

/** The YAML and the Markdown of a record's file, or of its translation's. */
function readFile(
  file: ContentFile,
  collection: Collection,
  context: RecordContext,
): { root: YamlNode; faults: LineFault[]; readBody(): RichText | undefined } | undefined {
  const parts = readParts(file, collection);
  const { root, faults } =
    'fault' in parts ? { root: undefined, faults: [parts.fault] } : parseYaml(parts.yaml, parts.yamlLine);
  for (const fault of faults) context.refuse({ line: fault.line, field: fault.field }, fault);
  if (!root || 'fault' in parts) return undefined;
  const start = { line: parts.bodyLine, path: 'body' };
  return { root, faults, readBody: () => (parts.body.trim() ? readMarkdown(parts.body, start, context) : undefined) };
}

function withTranslation(record: LoadedRecord, library: Library): LoadedRecord {
  const { entry, overlay, collection, file } = record;
  const isPublished = library.languages.includes('fr');
  if (!entry || !(overlay || isPublished)) return record;
  const { context, uses } = openRecord(overlay ?? { path: overlayPathOf(file.path) }, library);
  const read = overlay && readFile(overlay, collection, context);
  const root = read?.root ?? { kind: 'map', line: 1, entries: [], inline: false };
  const sizeOf = (source: string): number => library.tree.find(source)?.stats.size ?? 0;
  const given = { root, body: read?.readBody(), context, sizeOf };
  const { translation, fields, formPathOf } = translate(entry, recordShape(collection), given);
  for (const each of [...uses.problems, ...uses.links]) if (each.path) each.path = formPathOf(each.path);
  const known = { ...record, translation: { ...uses, fields } };
  if (!isPublished) return known;
  return {
    ...known,
    entry: { ...entry, french: translation },
    pictures: [...record.pictures, ...uses.pictures],
    documents: [...record.documents, ...uses.documents],
    links: [...record.links, ...uses.links],
    problems: [...record.problems, ...uses.problems],
  };
}

export function loadRecord(place: RecordFile, collection: Collection, library: Library): LoadedRecord {
  const { file, slug, group } = place;
  const { context, uses } = openRecord(file, library);
  const unread: LoadedRecord = {
    ...place,
    ...uses,
    collection,
    key: defaultKey(place),
    entry: undefined,
    readable: false,
    lines: new Map(),
    lineOf: () => 1,
  };

  const read = readFile(file, collection, context);
  if (!read) return unread;
  const { root, faults } = read;

  const shape = recordShape(collection);
  const fields = readFields(root, shape, context);
  const { lines } = fields;
  const body = read.readBody() ?? NO_TEXT;

  function validate<Schema extends z.ZodType>(schema: Schema): z.output<Schema> | undefined {
    const { data, error } = schema.safeParse(fields.value, PARSING);
    for (const issue of error?.issues ?? []) {
      const line = lineIn(lines, issue.path);
      const followsFromSyntax = faults.some((fault) => fault.line === line && fault.field === fieldName(issue.path));
      if (fields.isReported(issue.path) || followsFromSyntax) continue;
      context.refuse({ line, field: fieldName(issue.path), path: issue.path.join('.') }, faultOfIssue(issue, shape));
    }
    return data;
  }

  const [data, flags] = [validate(collection.schema), validate(recordFlags)];
  const lineOf = (field: string): number => lineIn(lines, field.split('.'));
  const key = flags?.key ?? unread.key;
  const entry = data && flags ? { ...data, ...flags, key, slug, group, source: file.path, body } : undefined;
  const findings = entry
    ? [...(collection.check?.(entry) ?? []), ...misplacedFields(entry, shape, collection), ...scheduleFindings(entry)]
    : [];
  for (const finding of findings) {
    const at = { line: lineOf(finding.field), field: finding.field, path: finding.field };
    context[finding.severity ? 'warn' : 'refuse'](at, finding);
  }
  return withTranslation({ ...unread, key, entry, readable: true, lines, lineOf }, library);
}
