// Joins a site's roster rules to its content, for the commands and the admin alike.

import { csvText } from '../../runtime/server/staff/export.ts';
import type { Collection, RecordFacts } from '../../templates/kit/collection.ts';
import type { Roster, RosterChange, RosterContext, RosterLine, RowFault } from '../../templates/kit/roster.ts';
import type { Site } from '../../templates/kit/site.ts';
import { withUniqueKey } from '../authoring/naming.ts';
import { textOf } from '../authoring/record-text.ts';
import { editAllWithLinks } from '../authoring/renaming.ts';
import type { Authoring, Change, RecordEdit } from '../authoring/types.ts';
import { PlainError } from '../common/errors.ts';
import { hashOf } from '../common/files.ts';
import { formatProblems, inFormWords, type Problem } from '../common/problems.ts';
import type { LoadedRecord } from '../content/record.ts';
import { singlesOf } from '../content/schedule.ts';
import { bytesOf } from '../content/tree.ts';
import { readSpreadsheet } from './read.ts';

export interface ImportOptions {
  sheet?: string | undefined;
  /** Takes away whatever the spreadsheet leaves out. */
  remove: boolean;
  /** Told how many rows there are, once the file is read. */
  onRead?(rows: number): void;
  /** The keys that a new record must not be given. Nothing, when the store is out of reach. */
  storedKeys?(collection: Collection): Promise<string[] | undefined>;
}

export interface PlannedImport {
  /** With any, there are no lines and no changes. */
  faults: RowFault[];
  notes: string[];
  lines: RosterLine[];
  changes: Change[];
  /** Puts what the check of the whole site found beside the row that caused it, where one did. */
  blame(errors: readonly Problem[]): { faults: RowFault[]; elsewhere: Problem[] };
}

export interface OpenRoster {
  rules: Roster;
  /** Records that cannot be read are left out. */
  context(): Promise<RosterContext<RecordFacts>>;
  /** Writes nothing. */
  plan(file: Buffer, options: ImportOptions): Promise<PlannedImport>;
  csv(): Promise<string>;
}

/** The roster cannot be used until these are mended. */
export class BrokenRecords extends PlainError {
  readonly errors: Problem[];

  constructor(contentDir: string, errors: Problem[]) {
    super(`${formatProblems(contentDir, errors)}\nPut these files right, then try again.`);
    this.errors = errors;
  }
}

export function openRoster({ roster: rules, collections }: Site, authoring: Authoring): OpenRoster {
  if (!rules) throw new PlainError('This site keeps no roster.');
  const { collection } = rules;

  async function load(): Promise<{ own: Map<string, LoadedRecord>; errors: Problem[] } & RosterContext<RecordFacts>> {
    const loaded = await authoring.load();
    const own = new Map(loaded.records.flatMap((it) => (it.collection === collection ? [[it.file.path, it]] : [])));
    return {
      own,
      errors: loaded.problems.filter(({ severity, file }) => severity === 'error' && own.has(file)),
      records: [...own.values()].flatMap(({ entry }) => entry ?? []),
      singles: singlesOf(collections, loaded.records),
      today: authoring.today(),
    };
  }

  /** A record that cannot be read would be left out of an export, and added again by an import. */
  async function loadWhole(): ReturnType<typeof load> {
    const loaded = await load();
    if (loaded.errors.length > 0) throw new BrokenRecords(authoring.contentDir, loaded.errors);
    return loaded;
  }

  function originalOf({ file }: LoadedRecord): NonNullable<RecordEdit['original']> {
    const bytes = bytesOf(file);
    return { file: file.path, base: hashOf(bytes), text: textOf(bytes) };
  }

  function editOf({ group, edit }: RosterChange, record: LoadedRecord | undefined): RecordEdit {
    const original = record && originalOf(record);
    const typed = original ? authoring.valuesOf(original.file, original.text) : {};
    if (!typed) throw new PlainError(`${original?.file} is written in a way that cannot be edited. Change it by hand.`);
    return { collection: collection.path, original, group, values: edit(typed) };
  }

  const plan: OpenRoster['plan'] = async (file, { sheet: sheetName, remove, onRead, storedKeys }) => {
    const sheet = await readSpreadsheet(file, rules, sheetName);
    onRead?.(sheet.rows.length - rules.findHeadings(sheet.rows) - 1);
    const { own, ...context } = await loadWhole();
    const { faults, notes, changes } = rules.plan(sheet, context, remove);
    const written = changes.filter(({ outcome }) => outcome === 'added' || outcome === 'changed');
    const leaving = changes.flatMap(({ outcome, source = '' }) => (outcome === 'removed' && own.get(source)) || []);
    const edits = written.map((change) => editOf(change, own.get(change.source ?? '')));
    const added = edits.filter(({ original }) => !original);
    const keys = added[0] && storedKeys ? await storedKeys(collection) : [];
    // The edits of a batch share what is taken.
    if (added[0] && keys) added[0].taken = { keys };
    const unique = keys ? '' : hashOf(file);
    for (const edit of keys ? [] : added) edit.values = withUniqueKey(collection, edit.values ?? {}, unique);
    const leavingFiles = new Set(leaving.map(({ file }) => file.path));
    const edited = edits.length > 0 ? await editAllWithLinks(authoring, edits, leavingFiles) : [];
    const removals = leaving.length > 0 ? await authoring.remove(leaving.map(originalOf)) : [];
    const rowOf = new Map(edited.map(({ file }, index) => [file, written[index]?.row]));
    return {
      faults,
      notes,
      lines: changes.map(({ outcome, title, group, details, kept }) => ({ outcome, title, group, details, kept })),
      changes: [...edited.flatMap((each) => each.changes), ...removals],
      blame: (errors) => ({
        faults: errors.map(inFormWords).flatMap(({ file, message, hint }) => {
          const row = rowOf.get(file);
          return row ? { row, message, hint } : [];
        }),
        elsewhere: errors.filter(({ file }) => !rowOf.get(file)),
      }),
    };
  };

  return {
    rules,
    context: load,
    plan,
    csv: async () =>
      csvText(
        rules.table(await loadWhole()).map((row) => row.map(String)),
        { quoted: false },
      ),
  };
}
