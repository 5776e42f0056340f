// Run by the launcher, through tsx, with the path to write the compiled program to.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { type BuildFailure, build, formatMessages } from 'esbuild';
import { hashOf, writeAtomically } from '../common/files.ts';
import { packageRoot } from '../common/package-root.ts';
import { stamped, stampOf } from '../common/stamps.js';
import { inputsOf, nodeCode } from './node-code.ts';

/** Replaced by a hash of the program that it stands in. */
const VERSION_TO_COME = 'version-to-come'.padEnd(32, '-');

/** The `package.json` of each package that the program depends on, wherever it is installed. */
function packageFiles(): string[] {
  const own = path.join(packageRoot, 'package.json');
  const folders = createRequire(own).resolve.paths('react') ?? [];
  return Object.keys(JSON.parse(readFileSync(own, 'utf8')).dependencies).flatMap(
    (name) => folders.map((folder) => path.join(folder, name, 'package.json')).find(existsSync) ?? [],
  );
}

async function compile(outfile: string): Promise<void> {
  const beganAt = Date.now();
  const entry = path.join(packageRoot, 'generator/commands/cli.ts');
  const entryFromOutfile = JSON.stringify(path.relative(path.dirname(outfile), entry));
  const { outputFiles, metafile } = await build({
    ...nodeCode,
    entryPoints: [entry],
    outfile,
    sourcemap: true,
    sourcesContent: false,
    metafile: true,
    // Worked out at run time, so that a moved checkout still finds its own files.
    banner: {
      js: `"use strict"; const entryUrl = require("url").pathToFileURL(require("path").join(__dirname, ${entryFromOutfile})).href;`,
    },
    define: { 'import.meta.url': 'entryUrl', 'process.env.PROGRAM_VERSION': JSON.stringify(VERSION_TO_COME) },
  });
  const packages = packageFiles();
  const code = outputFiles.find((file) => file.path === outfile)?.text;
  const version = hashOf(code + packages.map((file) => readFileSync(file, 'utf8')).join());
  for (const file of outputFiles) writeAtomically(file.path, file.text.replace(VERSION_TO_COME, version));
  const compiler = ['generator/startup/compile-program.ts', 'generator/startup/node-code.ts'];
  // The launcher compiles again if the program is no longer the file that was written here.
  const programStamp = stampOf(statSync(outfile));
  const inputs = [...compiler, ...packages, ...inputsOf(metafile)];
  writeAtomically(`${outfile}.json`, stamped(programStamp, packageRoot, inputs, beganAt));
}

await compile(process.argv[2] ?? '').catch(async (failure: Error & Partial<BuildFailure>) => {
  const cause = failure.errors ? (await formatMessages(failure.errors, { kind: 'error' })).join('') : failure.message;
  console.error(`eacc-site could not compile itself into ${path.join(packageRoot, '.cache')}:\n\n${cause}`);
  process.exitCode = 1;
});
