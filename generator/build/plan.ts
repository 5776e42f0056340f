import { isDeepStrictEqual } from 'node:util';
import { standingOn } from '../../templates/kit/schedule.ts';
import type { RenderedPage, Site } from '../../templates/kit/site.ts';
import { distinct, type Problem } from '../common/problems.ts';
import { contentFrom, type EarlierLoad, type LoadedContent, type LoadOptions, loadContent } from '../content/load.ts';
import type { LoadedRecord } from '../content/record.ts';
import { isOnShow } from '../content/schedule.ts';
import type { Picture } from '../images/measure.ts';
import { type Bundle, cachedBundle } from './bundle/browser-code.ts';
import { checkDaysToCome } from './check/days-to-come.ts';
import { findExpiredLinks, findRepeatedIds, linkProblems } from './check/link-problems.ts';
import { type LinkTargets, linkTargets } from './check/links.ts';
import { findPathClashes } from './check/paths.ts';
import { assetOutputs, type Output, pageOutput } from './outputs.ts';
import { newPdfMemory, openPdfLibrary, type PdfLibrary, type PdfMemory } from './pdfs/library.ts';
import { createRenderer, type RenderOptions } from './render/pages.ts';
import { type PageMemory, renderChanged } from './render/reuse.ts';

/** The PDFs of the records on show. The site says which of them are searched. */
export function pdfsOf(
  site: Site,
  { content, records }: LoadedContent,
  options: Pick<LoadOptions, 'cacheDir' | 'today' | 'drafts'>,
  memory?: PdfMemory,
): PdfLibrary {
  const searched = Object.entries(content ? site.searchedPdfs(content, options.today) : {});
  const shards = new Map(searched.flatMap(([shard, files]) => files.map(({ source }) => [source, shard] as const)));
  const published = records
    .filter((record) => isOnShow(record, options))
    .flatMap((record) => record.documents)
    .filter(({ download }) => download.type === 'PDF')
    .map(({ file: { absolute, stamp }, download: { source, path } }) => ({
      source,
      path,
      absolute,
      stamp,
      shard: shards.get(source),
    }));
  return openPdfLibrary([...new Map(published.map((pdf) => [pdf.source, pdf])).values()], options.cacheDir, memory);
}

/** It is made from every valid record, on show or not. */
export function privateFileOf(site: Site, { records }: LoadedContent): string | undefined {
  const content = contentFrom(site.collections, records);
  return content && site.privateFile?.(content);
}

export interface PlanOptions extends LoadOptions, RenderOptions {
  /** Nothing waits for new PDFs to be read or indexed: the caller sees to that afterwards. */
  indexesLater?: boolean;
}

/** The whole site in memory, checked. Nothing is encoded or written yet. */
export interface Plan {
  loaded: LoadedContent;
  pages: RenderedPage[];
  outputs: Output[];
  /** Those that the records on show use, and those of broken and scheduled records, which may hide more problems. */
  pictures: Picture[];
  problems: Problem[];
}

/** What a long-running process need not read again. */
export interface PlanMemory extends PageMemory {
  bundle?: Bundle;
  loaded?: EarlierLoad;
  pdfs?: PdfMemory;
}

interface RenderedSite {
  pages: RenderedPage[];
  outputs: Output[];
  targets: LinkTargets;
}

async function renderSite(
  site: Site,
  records: LoadedRecord[],
  bundle: Bundle,
  options: RenderOptions,
  memory: PageMemory,
): Promise<RenderedSite> {
  const shown = records.filter((record) => isOnShow(record, options));
  const content = contentFrom(site.collections, shown);
  if (!content) return { pages: [], outputs: [], targets: linkTargets([], []) };
  const renderer = await createRenderer(site, content, bundle, options);
  const pages = renderChanged(renderer, memory);
  const outputs = [...assetOutputs(shown, bundle), ...pages.map(pageOutput), ...renderer.files(pages)];
  return { pages, outputs, targets: linkTargets(pages, outputs) };
}

/** Renders and checks whatever is valid, so that one run reports broken links along with broken records. */
export async function planLoadedSite(
  site: Site,
  loaded: LoadedContent,
  bundle: Bundle,
  options: RenderOptions,
  memory: PageMemory = {},
): Promise<Plan> {
  const { records } = loaded;
  // Only a rendered site shows which links have expired. They seldom change, so the last build's are tried first.
  const render = (expiredLinks: readonly string[]): Promise<RenderedSite> =>
    renderSite(site, records, bundle, { ...options, expiredLinks }, memory);
  const assumed = memory.rendered?.builds[0]?.expiredLinks ?? [];
  const first = await render(assumed);
  const expired = await findExpiredLinks({ site, records, bundle, options, ...first });
  const { pages, outputs, targets } = isDeepStrictEqual(expired.addresses, assumed)
    ? first
    : await render(expired.addresses);
  const checked = { site, records, bundle, options, pages, targets };
  const problems = distinct([
    ...loaded.problems,
    ...findPathClashes(
      outputs,
      pages.map(({ route }) => route),
      records,
    ),
    ...findRepeatedIds(pages),
    ...expired.problems,
    ...(await linkProblems(checked)),
    ...(await checkDaysToCome(checked)),
  ]);
  const pictures = records
    .filter(
      (record) => !record.entry || isOnShow(record, options) || standingOn(record.entry, options.today) === 'scheduled',
    )
    .flatMap((record) => record.pictures);
  return { loaded, pages, outputs, pictures, problems };
}

/** A plan as far as its PDFs being read. Another process can index them while this one finishes it. */
interface BegunPlan {
  loaded: LoadedContent;
  pdfs: PdfLibrary;
  finish(): Promise<Plan>;
}

export async function beginPlan(site: Site, options: PlanOptions, memory: PlanMemory = {}): Promise<BegunPlan> {
  const [bundle, loaded] = await Promise.all([
    memory.bundle ?? cachedBundle(options.cacheDir),
    loadContent(site.collections, options, memory.loaded),
  ]);
  Object.assign(memory, { bundle, loaded });
  memory.pdfs ??= newPdfMemory();
  const pdfs = pdfsOf(site, loaded, options, memory.pdfs);
  const settings = { ...options, pagesIn: pdfs.pagesIn };
  if (!options.indexesLater && pdfs.hasUnread()) {
    // Another process reads new PDFs meanwhile. Only the pages that give their length are then rendered again.
    const renderer = loaded.content && (await createRenderer(site, loaded.content, bundle, settings));
    await Promise.all([pdfs.read(), Promise.resolve().then(() => renderer && renderChanged(renderer, memory))]);
  }
  async function finish(): Promise<Plan> {
    const plan = await planLoadedSite(site, loaded, bundle, settings, memory);
    return { ...plan, problems: [...plan.problems, ...pdfs.problems()] };
  }
  return { loaded, pdfs, finish };
}

export async function planSite(site: Site, options: PlanOptions, memory?: PlanMemory): Promise<Plan> {
  return (await beginPlan(site, options, memory)).finish();
}
