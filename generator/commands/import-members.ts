import { readFileSync, statSync } from 'node:fs';
import { countOf } from '../../runtime/shared/text/count.ts';
import type { RosterLine, RowFault } from '../../templates/kit/roster.ts';
import { site } from '../../templates/site.tsx';
import type { Authoring } from '../authoring/types.ts';
import { showOnGitHub } from '../build/check/annotations.ts';
import { PlainError, UsageError } from '../common/errors.ts';
import { error, formatProblems, harmless } from '../common/problems.ts';
import { checkSize } from '../spreadsheet/limits.ts';
import { WhichSheet } from '../spreadsheet/read.ts';
import { BrokenRecords, type ImportOptions, openRoster } from '../spreadsheet/roster.ts';
import { defineCommand, shared } from './command.ts';
import { applyChanges, keysInStore, openContent } from './content.ts';

function placeOfFault({ row, column }: RowFault): string {
  return column ? `row ${row}, column ${column}` : `row ${row}`;
}

function formatRowFaults(file: string, faults: readonly RowFault[]): string {
  const listed = faults.map((fault) => `${file}, ${placeOfFault(fault)}: ${fault.message}\n  ${fault.hint}`);
  return harmless([...listed, `${countOf(faults.length, 'problem')} to fix. Nothing was changed.`].join('\n\n'));
}

function section(heading: string, lines: readonly RosterLine[], part: 'details' | 'kept'): string {
  const text = lines.flatMap((line) => [`  ${line.title} (${line.group})`, ...line[part].map((each) => `    ${each}`)]);
  return text.length > 0 ? [heading, ...text].join('\n') : '';
}

function formatChanges(lines: readonly RosterLine[], notes: readonly string[]): string {
  const having = (wanted: string): RosterLine[] => lines.filter(({ outcome }) => outcome === wanted);
  const keeping = lines.filter(({ outcome, kept }) => outcome === 'absent' || kept.length > 0);
  const counts = ['added', 'changed', 'removed', 'unchanged'].map((outcome) => `${having(outcome).length} ${outcome}`);
  const remarked = having('unchanged').filter(({ details }) => details.length > 0);
  const parts = [
    section('Kept, though not in the roster (--delete removes them):', keeping, 'kept'),
    section('Unchanged, but worth a look:', remarked, 'details'),
    section('Added:', having('added'), 'details'),
    section('Changed:', having('changed'), 'details'),
    section('Removed:', having('removed'), 'details'),
    notes.join('\n'),
    `Members: ${counts.join(', ')}.`,
  ];
  return harmless(parts.filter(Boolean).join('\n\n'));
}

/** From this many rows, an import takes long enough to say what it is doing. */
const LONG_IMPORT = 300;

function refuse(file: string, faults: readonly RowFault[]): number {
  const report = formatRowFaults(file, faults);
  console.error(report);
  showOnGitHub(
    faults.map((fault) => error({ file, line: fault.row, field: placeOfFault(fault) }, fault)),
    report,
  );
  return 1;
}

/** The run's summary is where staff look, so a roster that cannot be read at all is explained there too. */
function explain(file: string, failure: unknown): never {
  if (!(failure instanceof PlainError)) throw failure;
  const choice = failure instanceof WhichSheet ? '\n  Pick one with --sheet NAME.' : '';
  const message = failure instanceof BrokenRecords ? failure.message : harmless(`${file}: ${failure.message}${choice}`);
  showOnGitHub([], message);
  throw new PlainError(message);
}

async function importFile(
  file: string,
  authoring: Authoring,
  { dryRun, ...options }: ImportOptions & { dryRun: boolean },
): Promise<number> {
  checkSize(statSync(file).size);
  let isLong = false;
  function onRead(rows: number): void {
    isLong = rows >= LONG_IMPORT;
    if (isLong) console.error(`Comparing ${countOf(rows, 'row')} with the members…`);
  }
  await authoring.recover();
  const roster = openRoster(site, authoring);
  const planned = await roster.plan(readFileSync(file), { ...options, onRead, storedKeys: keysInStore });
  const { changes } = planned;
  if (planned.faults.length > 0) return refuse(file, planned.faults);

  if (isLong && changes.length > 0) console.error(`Checking the site with ${countOf(changes.length, 'changed file')}…`);
  const { faults, elsewhere } = planned.blame(await applyChanges(authoring, changes, dryRun));
  if (faults.length > 0) return refuse(file, faults);
  if (elsewhere.length > 0) {
    throw new PlainError(
      `It would break the site, so nothing was changed.\n\n${formatProblems(authoring.contentDir, elsewhere)}`,
    );
  }
  console.log(formatChanges(planned.lines, planned.notes));
  if (dryRun) console.log('This was a dry run: nothing was changed.');
  return 0;
}

export const command = defineCommand({
  operands: 'FILE',
  details: [
    'FILE is a .csv or .xlsx file with one row for each office. Its columns, in any order:',
    `  ${site.roster?.columns.join(', ')}`,
    `Only these are needed: ${site.roster?.needed.join(', ')}. "export-members" writes an example.`,
  ].join('\n'),
  options: {
    ...shared('content', 'cache', 'today'),
    'dry-run': { help: 'Report what would change, and change nothing' },
    delete: { help: 'Remove the members and offices that the roster lacks, and values whose cells are blank' },
    sheet: { value: 'NAME', help: 'The sheet to read, when a workbook has several or it is hidden' },
  },
  async run(values, [file, extra]) {
    if (!file || extra) throw new UsageError('Name one spreadsheet: npm run import-members -- roster.xlsx');
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new UsageError(`There is no file "${file}".`);
    const options = { dryRun: values['dry-run'] ?? false, remove: values.delete ?? false, sheet: values.sheet };
    return importFile(file, openContent(values), options).catch((failure) => explain(file, failure));
  },
});
