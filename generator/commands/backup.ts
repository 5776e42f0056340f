import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { readStoreSettings } from '../../runtime/server/forms/settings.ts';
import { countOf } from '../../runtime/shared/text/count.ts';
import { backUp } from '../backup/backup.ts';
import { backupDirOf } from '../backup/daily.ts';
import { PlainError, UsageError } from '../common/errors.ts';
import { isWithin } from '../common/files.ts';
import { contentDir, dataDir, defineCommand, shared } from './command.ts';

export const command = defineCommand({
  operands: 'FILE',
  options: shared('content', 'data'),
  details: 'FILE is a gzipped tar file, such as backup.tar.gz. It holds personal data and the admin’s accounts.',
  async run(values, [typed, extra]) {
    if (!typed || extra !== undefined) throw new UsageError('Type it like: backup eacc.tar.gz');
    const [file, content, data] = [path.resolve(typed), contentDir(values), dataDir(values)];
    if (existsSync(file)) throw new PlainError(`${typed} exists already. Name a new file.`);
    if (!existsSync(path.dirname(file)))
      throw new PlainError(`There is no folder ${path.dirname(file)}. Make it first.`);
    if (isWithin(content, file)) throw new PlainError('A backup holds personal data, so keep it out of the content.');
    if (!existsSync(data) && (values.data || process.env.DATA_DIR)) {
      throw new PlainError(`There is no folder ${data}. Name the server’s data folder with --data.`);
    }
    const source = { contentDir: content, dataDir: data, backupDir: backupDirOf(data, process.env) };
    const manifest = await backUp(file, source).catch((failure: Error) => {
      throw new PlainError(`No backup was made: ${failure.message}\n  Check the permissions and the free disk space.`);
    });
    const names = Object.keys(manifest.files);
    const megabytes = (statSync(file).size / 1e6).toFixed(1);
    console.log(`Wrote ${countOf(names.length, 'file')} to ${typed} (${megabytes} MB), and checked it.`);
    if (!names.some((name) => name.endsWith('.git/HEAD')))
      console.error('It has no history: the content is not in git.');
    if (!names.some((name) => name.startsWith('data/'))) {
      console.error(`It has no submissions or accounts: ${data} holds none. Name another folder with --data.`);
    } else if (readStoreSettings(process.env).engine !== 'sqlite') {
      console.error('It lacks the submissions in Firestore, which has backups of its own.');
    }
  },
});
