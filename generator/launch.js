#!/usr/bin/env node
// The `eacc-site` program. It is JavaScript, typed in comments, because it runs before anything is installed.
// Running the TypeScript through tsx would double the time of a rebuild, so it is compiled once per change.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { readIfFresh, stampOf } from './common/stamps.js';
import { loadWithCodeCache } from './startup/code-cache.js';
import { installMissing } from './startup/install.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const program = fileURLToPath(new URL('../.cache/program/cli.cjs', import.meta.url));
const args = process.argv.slice(2);

installMissing({ development: args[0] === 'bench' });

if (readIfFresh(`${program}.json`, root) !== stampOf(statSync(program, { throwIfNoEntry: false }))) {
  const compiler = fileURLToPath(new URL('startup/compile-program.ts', import.meta.url));
  const tsx = import.meta.resolve('tsx');
  const { status } = spawnSync(process.execPath, ['--import', tsx, compiler, program], { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);
}

// React reads this as it loads. Its development build explains mistakes, and renders at a third of the speed.
process.env.NODE_ENV = args[0] === 'dev' ? 'development' : 'production';
process.setSourceMapsEnabled(args[0] === 'dev');

// Only Node's own loader reads source maps.
const { exports, keep } =
  args[0] === 'dev'
    ? { exports: createRequire(import.meta.url)(program), keep: undefined }
    : loadWithCodeCache(program, `${program}.${args[0] === 'build' ? 'build' : 'other'}.${process.version}.code`);
const { main } = /** @type {typeof import('./commands/cli.ts')} */ (exports);
process.exitCode = await main(args);
if (process.exitCode === 0) keep?.();
