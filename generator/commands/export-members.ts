import { existsSync, writeFileSync } from 'node:fs';
import { withStage } from '../edit/stage.ts';
import { UsageError } from '../errors.ts';
import { rosterCsv } from '../roster/export.ts';
import { readMembers } from '../roster/member-files.ts';
import { defineCommand } from './command.ts';
import { cacheDir, cacheOption, contentDir, contentOption } from './options.ts';

export const command = defineCommand({
  operands: '[FILE.csv]',
  details: 'With no FILE, the CSV goes to standard output. Drafts are left out.',
  options: { ...contentOption, ...cacheOption },
  async run(values, [file, extra]) {
    if (extra || (file && !/\.csv$/i.test(file))) {
      throw new UsageError('Name one .csv file, which Excel opens: npm run export-members -- members.csv');
    }
    if (file && existsSync(file)) throw new UsageError(`"${file}" is there already. Delete it, or use another name.`);
    const folders = { contentDir: contentDir(values), cacheDir: cacheDir(values) };
    const records = await withStage(folders, (stage) => readMembers(stage, folders.contentDir));
    const csv = rosterCsv(records.map(({ entry }) => entry));
    if (file) {
      writeFileSync(file, csv, { flag: 'wx' });
      console.log(`Wrote ${file}, with one row for each office.`);
    } else process.stdout.write(csv);
    return 0;
  },
});
