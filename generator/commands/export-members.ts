import { existsSync, writeFileSync } from 'node:fs';
import { site } from '../../templates/site.tsx';
import { UsageError } from '../common/errors.ts';
import { openRoster } from '../spreadsheet/roster.ts';
import { defineCommand, shared } from './command.ts';
import { openContent } from './content.ts';

export const command = defineCommand({
  operands: '[FILE.csv]',
  details: 'With no FILE, the CSV goes to standard output. Drafts are left out.',
  options: shared('content', 'cache'),
  async run(values, [file, extra]) {
    if (extra || (file && !/\.csv$/i.test(file))) {
      throw new UsageError('Name one .csv file, which Excel opens: npm run export-members -- members.csv');
    }
    if (file && existsSync(file)) throw new UsageError(`"${file}" is there already. Delete it, or use another name.`);
    const csv = await openRoster(site, openContent(values)).csv();
    if (file) {
      writeFileSync(file, csv, { flag: 'wx' });
      console.log(`Wrote ${file}, with one row for each office.`);
    } else process.stdout.write(csv);
  },
});
