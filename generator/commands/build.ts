import path from 'node:path';
import { countOf } from '../../runtime/shared/text/count.ts';
import { type BuildOptions, build } from '../build.ts';
import { formatProblems, hasErrors } from '../problems.ts';
import { defineCommand } from './command.ts';
import { buildOptions, readBuildOptions } from './options.ts';

/** Builds and reports. Resolves to the exit status. */
export async function runBuild(options: BuildOptions): Promise<number> {
  const beganAt = performance.now();
  const { problems, pages, photos, encoded } = await build(options);
  if (problems.length > 0) console.error(formatProblems(options.contentDir, problems));
  if (hasErrors(problems)) {
    console.error('The site was not changed.');
    return 1;
  }
  const where = path.relative('.', options.outDir).startsWith('..')
    ? options.outDir
    : path.relative('.', options.outDir);
  const seconds = ((performance.now() - beganAt) / 1000).toFixed(1);
  console.log(
    `Built ${countOf(pages, 'page')} and ${countOf(photos, 'photo')} (${encoded} newly resized) into ${where} in ${seconds} s.`,
  );
  return 0;
}

export const command = defineCommand({
  options: buildOptions,
  run: (values) => runBuild(readBuildOptions(values)),
});
