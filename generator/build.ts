import type { Site } from '../templates/kit/site.ts';
import { filesPublishedIn, warnOfGoneAddresses } from './check/gone.ts';
import { encodePictures, findDamagedPictures } from './images/encode.ts';
import type { PdfLibrary } from './pdfs/library.ts';
import { type Plan, type PlanMemory, type PlanOptions, planSite } from './plan.ts';
import { distinct, hasErrors, type Problem } from './problems.ts';
import { assertSafeToReplace } from './write/out-folder.ts';
import { type WrittenSite, writeSite } from './write/site.ts';

export interface BuildOptions extends PlanOptions {
  outDir: string;
}

/** What one build leaves for the next in the same process. The result is the same without it. */
export interface BuildMemory extends PlanMemory {
  written?: WrittenSite;
  /** Whoever keeps the memory calls `written.tidy`, when nobody is waiting. */
  tidiesLater?: boolean;
  /** The PDFs of the site that was last written, if it went out without some of their index. */
  unindexed?: PdfLibrary | undefined;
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

export async function build(options: BuildOptions, site: Site, memory: BuildMemory = {}): Promise<BuildResult> {
  const { contentDir, outDir, cacheDir } = options;
  assertSafeToReplace(outDir, contentDir, cacheDir);

  // Load and validate, measure and bundle, render, then check links and paths: all in memory.
  const plan = await planSite(site, options, memory);
  const counts = { pages: plan.pages.length, photos: new Set(plan.pictures.map(({ key }) => key)).size };
  if (hasErrors(plan.problems)) return { ...counts, encoded: 0, problems: await allProblems(plan, cacheDir) };

  const [encoding] = await Promise.all([encodePictures(cacheDir, plan.pictures), memory.shards ?? plan.pdfs.index()]);
  const problems = distinct([...plan.problems, ...encoding.problems]);
  if (hasErrors(problems)) return { ...counts, encoded: encoding.count, problems };

  const gone = warnOfGoneAddresses(site, filesPublishedIn(outDir), plan.outputs);
  const unindexed = plan.pdfs.isBehind() ? plan.pdfs : undefined;
  memory.written = await writeSite([...plan.outputs, ...plan.pdfs.files(options.base)], options, memory.written?.files);
  memory.unindexed = unindexed;
  if (!memory.tidiesLater) await memory.written.tidy();
  return { ...counts, encoded: encoding.count, problems: [...problems, ...gone] };
}
