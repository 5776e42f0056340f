// The site as it would be on another day, or with other records. Nothing is rendered until it is asked about.

import type { RecordFacts } from '../../../templates/kit/collection.ts';
import { once } from '../../../templates/kit/remembered.ts';
import type { RenderedPage, Route, Site } from '../../../templates/kit/site.ts';
import { contentFrom } from '../../content/load.ts';
import type { LoadedRecord } from '../../content/record.ts';
import type { Bundle } from '../bundle/browser-code.ts';
import { assetOutputs, fileOfRoute, type Output } from '../outputs.ts';
import { createRenderer, type RenderOptions } from '../render/pages.ts';
import { idsOn, type LinkTargets } from './links.ts';

/** A site that has been rendered as it is today. */
export interface SiteToCheck {
  site: Site;
  records: readonly LoadedRecord[];
  bundle: Bundle;
  options: RenderOptions;
  pages: readonly RenderedPage[];
  targets: LinkTargets;
}

export interface SiteView extends LinkTargets {
  routes: readonly Route[];
  render(route: Route): RenderedPage;
  /** Where each page, picture and document would be written. */
  places(): Pick<Output, 'path' | 'source'>[];
}

export async function viewOf(
  { site, records, bundle, options }: SiteToCheck,
  today: string,
  shows: (entry: RecordFacts) => boolean,
): Promise<SiteView | undefined> {
  const shown = records.filter(({ entry }) => entry && shows(entry));
  const content = contentFrom(site.collections, shown);
  if (!content) return undefined;
  const { routes, files, render } = await createRenderer(site, content, bundle, { ...options, today });
  const routeAt = new Map(routes.map((route) => [fileOfRoute(route.path), route]));
  const assets = once(() => assetOutputs(shown, bundle));
  const assetPaths = once(() => new Set(assets().map(({ path }) => path)));
  const filePaths = once(() => new Set(files([]).map(({ path }) => path)));
  const ids = new Map<Route, Set<string>>();
  return {
    routes,
    render,
    places: () => [
      ...assets(),
      ...routes.map((route) => ({ path: fileOfRoute(route.path), source: route.records[0]?.source })),
    ],
    has: (path) =>
      [path, `${path}/`].some((each) => routeAt.has(fileOfRoute(each))) ||
      assetPaths().has(path) ||
      filePaths().has(path),
    idsOf(path) {
      const route = routeAt.get(fileOfRoute(path));
      if (route && !route.redirectTo && !ids.has(route)) ids.set(route, new Set(idsOn(render(route))));
      return route && ids.get(route);
    },
  };
}
