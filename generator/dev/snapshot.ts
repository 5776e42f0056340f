import { isOldAddress } from '../../runtime/shared/site/hosting.ts';
import { once } from '../../templates/kit/remembered.ts';
import type { Site } from '../../templates/kit/site.ts';
import type { Bundle } from '../build/bundle/browser-code.ts';
import { assetOutputs, fileOfRoute, type Output } from '../build/outputs.ts';
import { indexOnDemand } from '../build/pdfs/library.ts';
import { type Plan, pdfsOf, planLoadedSite, privateFileOf } from '../build/plan.ts';
import { createRenderer, type RenderOptions } from '../build/render/pages.ts';
import type { PageMemory } from '../build/render/reuse.ts';
import type { LoadedContent } from '../content/load.ts';
import { isOnShow } from '../content/schedule.ts';

/** The site at one moment, for `dev` and the admin's preview. Each part is made when it is first asked for. */
export interface Snapshot {
  page(address: string): Promise<string | undefined>;
  redirect(address: string): Promise<string | undefined>;
  /** A file that needs no rendering, or one of the search inside PDFs. */
  asset(address: string): Promise<Output | undefined>;
  /** The whole site, rendered and checked. */
  plan(): Promise<Plan>;
  /** The plan's files, by path. Only one such as the search index needs every page. */
  outputs(): Promise<Map<string, Output>>;
  privateFile(): string | undefined;
}

const byPath = (outputs: readonly Output[]): Map<string, Output> => new Map(outputs.map((each) => [each.path, each]));

export function snapshotOf(
  site: Site,
  loaded: LoadedContent,
  bundle: Bundle,
  settings: RenderOptions & { cacheDir: string },
  memory?: PageMemory,
): Snapshot {
  const pdfs = once(() => pdfsOf(site, loaded, settings));
  const pdfIndex = once(() => indexOnDemand(pdfs(), settings.base));
  const options = { ...settings, pagesIn: (source: string) => pdfs().pagesIn(source) };
  const renderer = once(async () => loaded.content && createRenderer(site, loaded.content, bundle, options));
  const onShow = loaded.records.filter((record) => isOnShow(record, settings));
  const assets = once(() => byPath(assetOutputs(onShow, bundle)));
  const plan = once(() => planLoadedSite(site, loaded, bundle, options, memory));
  return {
    async page(address) {
      const [file, pages] = [fileOfRoute(address), await renderer()];
      const route = pages?.routes.find(({ path }) => fileOfRoute(path) === file);
      return route && pages?.render(route).html;
    },
    redirect: async (address) =>
      (await renderer())?.routes.find(
        ({ path, redirectTo }) =>
          redirectTo && [address, `${address}/`].some((each) => isOldAddress(fileOfRoute(path), fileOfRoute(each))),
      )?.redirectTo,
    asset: async (address) => assets().get(address) ?? pdfIndex()(address),
    plan,
    privateFile: () => privateFileOf(site, loaded),
    outputs: once(async () => byPath((await plan()).outputs)),
  };
}
