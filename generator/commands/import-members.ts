import { readFileSync, statSync } from 'node:fs';
import { showOnGitHub } from '../check/annotations.ts';
import { withStage } from '../edit/stage.ts';
import { PlainError, UsageError } from '../errors.ts';
import { error } from '../problems.ts';
import { planChanges } from '../roster/changes.ts';
import { COLUMNS, NEEDED_COLUMNS } from '../roster/columns.ts';
import { readMembers, stageChanges } from '../roster/member-files.ts';
import { formatChanges, formatRowFaults, placeOfFault } from '../roster/report.ts';
import { type RowFault, readRoster } from '../roster/rows.ts';
import { readSheet } from '../roster/sheet.ts';
import { defineCommand } from './command.ts';
import { cacheDir, cacheOption, contentDir, contentOption } from './options.ts';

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
function explain(failure: unknown): never {
  if (failure instanceof PlainError) showOnGitHub([], failure.message);
  throw failure;
}

export const command = defineCommand({
  operands: 'FILE',
  details: [
    'FILE is a .csv or .xlsx file with one row for each office. Its columns, in any order:',
    `  ${COLUMNS.join(', ')}`,
    `Only these are needed: ${NEEDED_COLUMNS.join(', ')}. "export-members" writes an example.`,
  ].join('\n'),
  options: {
    ...contentOption,
    ...cacheOption,
    'dry-run': { help: 'Report what would change, and change nothing' },
    delete: { help: 'Remove the members and offices that the roster lacks, and values whose cells are blank' },
    sheet: { value: 'NAME', help: 'The sheet to read, when a workbook has several' },
  },
  async run(values, [file, extra]) {
    if (!file || extra) throw new UsageError('Name one spreadsheet: npm run import-members -- roster.xlsx');
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new UsageError(`There is no file "${file}".`);
    const folders = { contentDir: contentDir(values), cacheDir: cacheDir(values) };
    // Typed before the "--", the switch goes to npm, and a rehearsal would become the real thing.
    const dryRun = values['dry-run'] || process.env.npm_config_dry_run === 'true';

    return withStage(folders, async (stage) => {
      const { rows, faults, notes } = readRoster(await readSheet(readFileSync(file), values.sheet));
      if (faults.length > 0) return refuse(file, faults);
      const records = await readMembers(stage, folders.contentDir);
      const members = records.map(({ entry }) => entry);
      const changes = planChanges(rows, members, values.delete ?? false);
      const clashes = await stageChanges(stage, changes, records);
      if (clashes.length > 0) return refuse(file, clashes);

      if (!dryRun) stage.commit();
      console.log(formatChanges(changes, notes));
      if (dryRun) console.log('This was a dry run: nothing was changed.');
      return 0;
    }).catch(explain);
  },
});
