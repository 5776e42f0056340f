import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { packageRoot } from '../../generator/common/package-root.ts';
import { tempDir, writeFiles } from '../support/temp.ts';
import { until } from '../support/until.ts';

test('a program finishes after Ctrl-C has stopped the command that started it', async () => {
  const cwd = tempDir();
  const script = 'touch began; for n in $(seq 600); do [ -e stopped ] && exec touch finished; sleep 0.1; done';
  const runner = pathToFileURL(path.join(packageRoot, 'generator/common/run-program.js'));
  const code = `import { runProgram } from '${runner}';
    await runProgram(${JSON.stringify({ program: 'sh', args: ['-c', script], cwd })});`;
  const command = spawn(process.execPath, ['--input-type=module', '-e', code], { detached: true });
  await until(() => existsSync(path.join(cwd, 'began')));
  // A terminal signals the whole group.
  process.kill(-command.pid, 'SIGINT');
  await once(command, 'exit');
  writeFiles(cwd, { stopped: '' });
  await until(() => existsSync(path.join(cwd, 'finished')));
});
