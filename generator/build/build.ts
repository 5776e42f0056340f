import { setImmediate as letIndexingBegin } from 'node:timers/promises';
import { writePrivateFile } from '../../runtime/server/private-file.ts';
import type { Site } from '../../templates/kit/site.ts';
import { distinct, hasErrors, type Problem } from '../common/problems.ts';
import { scanContent } from '../content/tree.ts';
import { encodePictures, findDamagedPictures } from '../images/encode.ts';
import { filesPublishedIn, warnOfGoneAddresses } from './check/paths.ts';
import { type BuildMemory, loadMemory, saveMemory, type Whose } from './memory.ts';
import { startHelpersEarly } from './pdfs/helper.ts';
import type { PdfLibrary } from './pdfs/library.ts';
import { beginPlan, type Plan, type PlanOptions, privateFileOf } from './plan.ts';
import type { Manifest } from './write/manifest.ts';
import { assertSafeToReplace, realLocation } from './write/out-folder.ts';
import { liveFiles, spareFiles, writeSite } from './write/site.ts';

export type BuildOptions = PlanOptions & Whose;

/** What is left to do once the site is live, for a caller that does it when nobody is waiting. */
export interface Afterwards {
  /** Resolves to whether the site must be built again, because somebody edited one of its files. */
  tidy(): Promise<boolean>;
  /** Its PDFs, if it went out without some of their index. */
  unindexed: PdfLibrary | undefined;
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

/** Nothing is encoded for a plan that has errors, or for a picture that the next site has already. */
async function withPicturesEncoded(
  plan: Plan,
  cacheDir: string,
  spare: Manifest | undefined,
): Promise<{ plan: Plan; problems: Problem[]; encoded: number }> {
  if (hasErrors(plan.problems)) return { plan, problems: await allProblems(plan, cacheDir), encoded: 0 };
  const lacking = plan.pictures.filter(({ key, image }) =>
    image.variants.some(({ path }) => spare?.get(path)?.from !== key),
  );
  const { problems, count } = await encodePictures(cacheDir, lacking);
  return { plan, problems: distinct([...plan.problems, ...problems]), encoded: count };
}

/** One build. `afterwards` is missing when the site was not written. */
export async function buildWith(
  memory: BuildMemory,
  options: BuildOptions,
  site: Site,
): Promise<{ result: BuildResult; afterwards?: Afterwards }> {
  const { contentDir, outDir, cacheDir } = options;
  assertSafeToReplace(outDir, contentDir, cacheDir);

  // Load and validate, measure and bundle, render, then check links and paths: all in memory.
  const { loaded, pdfs, finish } = await beginPlan(site, options, memory);
  const [{ plan, problems, encoded }] = await Promise.all([
    letIndexingBegin().then(async () =>
      withPicturesEncoded(await finish(), cacheDir, await spareFiles(outDir, memory)),
    ),
    !options.indexesLater && !hasErrors(loaded.problems) && pdfs.index(),
  ]);
  const counts = { pages: plan.pages.length, photos: new Set(plan.pictures.map(({ key }) => key)).size, encoded };
  if (hasErrors(problems)) return { result: { ...counts, problems } };

  const gone = warnOfGoneAddresses(site, liveFiles(outDir, memory)?.keys() ?? filesPublishedIn(outDir), plan.outputs);
  const unindexed = pdfs.isBehind() ? pdfs : undefined;
  // First, since a server reads it again only once the site has been swapped.
  writePrivateFile(realLocation(outDir), privateFileOf(site, loaded));
  const tidy = await writeSite([...plan.outputs, ...pdfs.files(options.base)], options, memory);
  return { result: { ...counts, problems: [...problems, ...gone] }, afterwards: { tidy, unindexed } };
}

/** A whole build, which starts from the last one's memory on disk and leaves its own. */
export async function build(options: BuildOptions, site: Site): Promise<BuildResult> {
  const memory = loadMemory(options, site);
  const earlier = memory.loaded?.tree;
  const scanned = earlier && scanContent(options.contentDir, earlier);
  const hasNewPdf = scanned?.files.some((file) => /\.pdf$/i.test(file.path) && earlier?.find(file.path) !== file);
  const stopHelpers = hasNewPdf ? startHelpersEarly() : undefined;
  const { result, afterwards } = await buildWith(memory, { ...options, scanned }, site).finally(stopHelpers);
  await afterwards?.tidy();
  saveMemory(options, memory);
  return result;
}
