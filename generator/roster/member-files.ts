// Reads the members' files, and stages what a roster changes in them.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { slugify } from '../../runtime/shared/text/fold.ts';
import { type Member, members } from '../../templates/collections/members.ts';
import { recordPath } from '../content/layout.ts';
import type { LoadedRecord } from '../content/record.ts';
import { decodeText } from '../content/text.ts';
import type { ContentFile } from '../content/tree.ts';
import type { Stage } from '../edit/stage.ts';
import { patchYaml } from '../edit/yaml-patch.ts';
import { toYaml } from '../edit/yaml-writer.ts';
import { PlainError } from '../errors.ts';
import { formatProblems } from '../problems.ts';
import { contactFields, type MemberChange } from './changes.ts';
import type { RowFault } from './rows.ts';

export type MemberRecord = LoadedRecord & { entry: Member };

/** A member whose file cannot be read would be left out of an export, and added again by an import. */
export async function readMembers(stage: Stage, contentDir: string): Promise<MemberRecord[]> {
  const { records, errors } = await stage.review(members);
  if (errors.length === 0) return records as MemberRecord[];
  throw new PlainError(`${formatProblems(contentDir, errors)}\nPut the members’ own files right, then try again.`);
}

function patchedText({ file }: MemberRecord, { edits }: MemberChange): string {
  const bytes = readFileSync(file.absolute);
  const decoded = decodeText(bytes);
  let text = 'text' in decoded ? decoded.text : '';
  for (const [place, value] of edits) text = patchYaml(text, place, value);
  return bytes.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
}

function freeName(wanted: string, taken: Set<string>, category: string): string {
  let name = wanted;
  for (let count = 2; taken.has(`${category}/${name}`); count++) name = `${wanted}-${count}`;
  taken.add(`${category}/${name}`);
  return name;
}

/** A logo goes where its member goes. */
function filesBeside(record: MemberRecord): ContentFile[] {
  const folder = path.posix.dirname(record.file.path);
  return [...new Set(record.files)].filter((file) => path.posix.dirname(file.path) === folder);
}

function holds(member: Member | undefined, { contacts, services }: MemberChange): boolean {
  return isDeepStrictEqual(
    [member?.contacts.map(contactFields), member?.services],
    [contacts.map(contactFields), services],
  );
}

/** Reads the staged files back, since YAML has forms (such as aliases) that an edit by line would get wrong. */
async function verify(stage: Stage, written: ReadonlyMap<string, MemberChange>): Promise<RowFault[]> {
  const { records, errors } = await stage.review(members);
  return [...written].flatMap(([file, change]) => {
    const row = change.rows[0]?.number ?? 1;
    const entry = records.find((record) => record.file.path === file)?.entry as Member | undefined;
    if (holds(entry, change)) {
      return errors.filter((error) => error.file === file).map(({ message, hint }) => ({ row, message, hint }));
    }
    const hint = `Make this change in ${change.member?.source ?? file} yourself, then import again.`;
    return [{ row, message: `The file of ${change.company} is written in a way that the import cannot edit.`, hint }];
  });
}

export function stageChanges(
  stage: Stage,
  changes: readonly MemberChange[],
  records: readonly MemberRecord[],
): Promise<RowFault[]> {
  const taken = new Set(records.map(({ group, slug }) => `${group}/${slug}`));
  const written = new Map<string, MemberChange>();
  const leaving: MemberRecord[] = [];

  for (const change of changes) {
    const { outcome, category, company, contacts, services } = change;
    const record = records.find(({ entry }) => entry === change.member);
    if (record && outcome === 'removed') leaving.push(record);
    if (outcome !== 'added' && outcome !== 'changed') continue;
    if (record?.group === category) {
      stage.replace(record.file, patchedText(record, change));
      written.set(record.file.path, change);
      continue;
    }
    const wanted = record?.slug ?? (slugify(company.slice(0, 80)) || members.noun);
    const file = recordPath(members, freeName(wanted, taken, category), category);
    const fields = { contacts: contacts.map(contactFields), services: services.length > 0 ? services : undefined };
    stage.add(file, record ? patchedText(record, change) : toYaml(fields));
    written.set(file, change);
    if (!record) continue;
    leaving.push(record);
    for (const beside of filesBeside(record)) {
      stage.add(
        path.posix.join(path.posix.dirname(file), path.posix.basename(beside.path)),
        readFileSync(beside.absolute),
      );
    }
  }

  const inUse = new Set(records.filter((record) => !leaving.includes(record)).flatMap((record) => record.files));
  for (const file of leaving.flatMap((record) => [record.file, ...filesBeside(record)])) {
    if (!inUse.has(file)) stage.remove(file);
  }
  return verify(stage, written);
}
