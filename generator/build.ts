import type { Site } from '../templates/kit/site.ts';
import { site as eaccSite } from '../templates/site.tsx';
import { filesPublishedIn, warnOfGoneAddresses } from './check/gone.ts';
import { encodePictures, findDamagedPictures } from './images/encode.ts';
import { type Plan, type PlanOptions, planSite } from './plan.ts';
import { distinct, hasErrors, type Problem } from './problems.ts';
import { assertSafeToReplace } from './write/out-folder.ts';
import { writeSite } from './write/site.ts';

export interface BuildOptions extends PlanOptions {
  outDir: string;
}

export interface BuildResult {
  /** The site was written unless one of these is an error. */
  problems: Problem[];
  pages: number;
  photos: number;
  /** How many of the photos were not in the cache. */
  encoded: number;
}

/** The plan's problems, and the damaged photos that only decoding finds. */
export async function allProblems({ problems, pictures }: Plan, cacheDir: string): Promise<Problem[]> {
  return distinct([...problems, ...(await findDamagedPictures(cacheDir, pictures))]);
}

export async function build(options: BuildOptions, site: Site = eaccSite): Promise<BuildResult> {
  const { contentDir, outDir, cacheDir } = options;
  assertSafeToReplace(outDir, contentDir, cacheDir);

  // Load and validate, measure and bundle, render, then check links and paths: all in memory.
  const plan = await planSite(site, options);
  const counts = { pages: plan.pages.length, photos: new Set(plan.pictures.map(({ key }) => key)).size };
  if (hasErrors(plan.problems)) return { ...counts, encoded: 0, problems: await allProblems(plan, cacheDir) };

  const encoding = await encodePictures(cacheDir, plan.pictures);
  const gone = warnOfGoneAddresses(site, filesPublishedIn(outDir), plan.outputs);
  const problems = distinct([...plan.problems, ...encoding.problems, ...gone]);
  if (!hasErrors(problems)) await writeSite(plan.outputs, outDir, cacheDir);
  return { ...counts, encoded: encoding.count, problems };
}
