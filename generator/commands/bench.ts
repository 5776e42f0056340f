import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { UsageError } from '../common/errors.ts';
import { packageRoot } from '../common/package-root.ts';
import { defineCommand } from './command.ts';

export const command = defineCommand({
  operands: '[PART...]',
  details:
    'The parts are build, preview, weight, lighthouse, filter, import, submissions, inbox and pdfs, which all run when none is\n' +
    'named, then admin, store, uploads, renewals, firms, growth, peers, and scale, which takes several minutes and 4 GB of disk. Keep the machine quiet meanwhile.',
  options: {},
  async run(_values, parts) {
    const script = path.join(packageRoot, 'test/bench/run.ts');
    if (!existsSync(script))
      throw new UsageError('The benchmarks need the test tools. Run "npm run bench" in a checkout.');
    return (
      spawnSync(process.execPath, ['--import', 'tsx', script, ...parts], { cwd: packageRoot, stdio: 'inherit' })
        .status ?? 1
    );
  },
});
