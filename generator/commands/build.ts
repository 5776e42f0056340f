import { realpathSync } from 'node:fs';
import path from 'node:path';
import { closeOnSignal } from '../../runtime/server/listen.ts';
import { countOf } from '../../runtime/shared/text/count.ts';
import { site } from '../../templates/site.tsx';
import { type BuildOptions, type BuildResult, build } from '../build/build.ts';
import { keepBuilt } from '../build/resident/builder.ts';
import { assertSafeToReplace } from '../build/write/out-folder.ts';
import { formatProblems, hasErrors } from '../common/problems.ts';
import { buildOptions, defineCommand, readBuildOptions, type SharedValues, today } from './command.ts';

/** Gives the exit status. */
function report(options: BuildOptions, { problems, pages, photos, encoded }: BuildResult, beganAt: number): number {
  if (problems.length > 0) console.error(formatProblems(options.contentDir, problems));
  if (hasErrors(problems)) {
    console.error('The site was not changed.');
    return 1;
  }
  const relative = path.relative('.', options.outDir);
  const where = relative.startsWith('..') ? options.outDir : relative;
  const seconds = ((performance.now() - beganAt) / 1000).toFixed(1);
  console.log(
    `Built ${countOf(pages, 'page')} and ${countOf(photos, 'photo')} (${encoded} newly resized) into ${where} in ${seconds} s.`,
  );
  return 0;
}

export async function runBuild(options: BuildOptions): Promise<number> {
  const beganAt = performance.now();
  return report(options, await build(options, site), beganAt);
}

async function watch(values: SharedValues): Promise<number> {
  const options = readBuildOptions(values);
  assertSafeToReplace(options.outDir, options.contentDir, options.cacheDir);
  const { watchFolders } = await import('../build/resident/watch-folders.ts');
  let saves = 0;
  const built = keepBuilt(site, () => ({ ...options, today: today(values) }), {
    version: async () => String(saves),
    report: (result, beganAt) => report(options, result, beganAt),
    log: console.error,
  });
  function onSave(): void {
    saves++;
    void built.catchUp();
  }
  const stopWatching = await watchFolders([realpathSync(options.contentDir)], onSave, console.error);
  await built.catchUp();
  closeOnSignal(() => stopWatching().then(built.close));
  console.log('Watching the content for changes. Press Ctrl+C to stop.');
  return 0;
}

export const command = defineCommand({
  options: { ...buildOptions, watch: { help: 'Keep running, and build again when the content or the date changes' } },
  run: (values) => (values.watch ? watch(values) : runBuild(readBuildOptions(values))),
});
