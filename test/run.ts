// `npm test`: the linter, the type checker, then every test. `npm test -- forms` runs matching test files alone.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, statfsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { filesUnder } from '../generator/common/files.ts';
import { packageRoot } from '../generator/common/package-root.ts';
import { ensureChromium } from './support/chromium.ts';
import { FRUGAL_FLAGS } from './support/cli.ts';
import { compileTests } from './support/compile-tests.ts';

/** Tests write and delete thousands of files, and some run scripts from them. A container's memory disk is too small. */
function hasMemoryDisk() {
  const mount =
    existsSync('/proc/mounts') &&
    readFileSync('/proc/mounts', 'utf8')
      .match(/^\S+ \/dev\/shm .*/gm)
      ?.at(-1);
  if (!mount || /noexec| ro,/.test(mount)) return false;
  const { bavail, bsize } = statfsSync('/dev/shm');
  return bavail * bsize > 4e9;
}

// The build of React that the site is made with. The preview's tests cover the development one.
const env = { ...process.env, NODE_ENV: 'production' };
// No test calls an outside host, and reading extra certificates would triple each start of Node.
delete env.NODE_EXTRA_CA_CERTS;
// On Linux, huge pages save a fault for every 4 kB, and make each spawn of git quicker.
env.GLIBC_TUNABLES ??= 'glibc.malloc.hugetlb=1';
if (!env.TMPDIR && hasMemoryDisk()) {
  env.TMPDIR = mkdtempSync('/dev/shm/eacc-tests-');
  process.on('exit', () => rmSync(env.TMPDIR, { recursive: true, force: true, maxRetries: 3 }));
}
// Ctrl-C then leaves by the usual way, which clears the temporary folders.
process.on('SIGINT', () => process.exit(130));

function passes(command) {
  return spawnSync(command, { cwd: packageRoot, env, shell: true, stdio: 'inherit' }).status === 0;
}

// Node 20 finds no TypeScript tests by itself, and then reports success.
const wanted = process.argv.slice(2);
const files = filesUnder(path.join(packageRoot, 'test'))
  .filter((file) => file.endsWith('.test.ts') && (wanted.length === 0 || wanted.some((word) => file.includes(word))))
  .map((file) => `test/${file}`);
if (files.length === 0) throw new Error('No test files were found.');

ensureChromium();
// One more than there are cores, since many tests wait on a server.
const concurrency = process.env.TEST_CONCURRENCY || availableParallelism() + 1;
// A batch's files share a process. Neighbours need the same modules, and the slow ones, the admin's, come first.
const batchSize = Math.min(Number(process.env.TEST_BATCH || 8), Math.ceil(files.length / concurrency));
const batches = files.flatMap((_, at) => (at % batchSize === 0 ? [files.slice(at, at + batchSize)] : []));
const only = process.env.TEST_NAME ? '--test-name-pattern="$TEST_NAME"' : '';
const flags = `--test-reporter=spec --test-concurrency=${concurrency} --test-timeout=600000 ${only}`;
const results = [
  ...(wanted.length === 0 ? ['biome ci --error-on-warnings', 'tsc'].map(passes) : []),
  passes(
    `node ${FRUGAL_FLAGS.join(' ')} --enable-source-maps --test ${flags} ${(await compileTests(batches)).join(' ')}`,
  ),
];
process.exitCode = results.every(Boolean) ? 0 : 1;
