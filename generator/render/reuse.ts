// A template is a pure function of its route and of what it asks the build for. Most edits change neither, for most pages.
import type { RenderedPage, Route } from '../../templates/kit/site.ts';
import type { Renderer } from './pages.ts';

type Build = Renderer['build'];

interface KeptPage {
  page: RenderedPage;
  /** The names of the collections that the template read. */
  collections: Set<string>;
  pageCounts: Map<string, number | undefined>;
}

/** The last rendering of a site, for the next one in the same process with the same bundle. */
export interface PageMemory {
  rendered?: { build: Build; pages: Map<string, KeptPage> };
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || (!!value && Object.getPrototypeOf(value) === Object.prototype);
}

/** Stricter than `isDeepStrictEqual`, since a template can see the order of keys. */
function isAlike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isPlain(a) || !isPlain(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const [keys, others] = [Object.keys(a), Object.keys(b)];
  return keys.length === others.length && keys.every((key, at) => key === others[at] && isAlike(a[key], b[key]));
}

function settingsOf({ content: _content, url: _url, pagesIn: _pagesIn, ...settings }: Build): unknown {
  return settings;
}

function renderWatched({ build, renderWith }: Renderer, route: Route): KeptPage {
  const [collections, pageCounts] = [new Set<string>(), new Map<string, number | undefined>()];
  const content = new Proxy(build.content, {
    get(target, name: string) {
      collections.add(name);
      return target[name];
    },
  });
  const pagesIn: Build['pagesIn'] = (source) => pageCounts.set(source, build.pagesIn(source)).get(source);
  return { page: renderWith({ ...build, content, pagesIn }, route), collections, pageCounts };
}

/** Every route's page. One that would come out as it did last time is the same object as last time. */
export function renderChanged(renderer: Renderer, memory: PageMemory): RenderedPage[] {
  const { routes, build } = renderer;
  const last =
    memory.rendered && isAlike(settingsOf(memory.rendered.build), settingsOf(build)) ? memory.rendered : undefined;
  const changed = Object.keys(build.content).filter((name) => !isAlike(last?.build.content[name], build.content[name]));

  function isCurrent({ page, collections, pageCounts }: KeptPage, route: Route): boolean {
    return (
      !changed.some((name) => collections.has(name)) &&
      [...pageCounts].every(([source, count]) => build.pagesIn(source) === count) &&
      // The checks and the search find a record among a page's by identity.
      route.records.every((record, at) => record === page.route.records[at]) &&
      isAlike(route, page.route)
    );
  }

  const pages = routes.map((route) => {
    const kept = last?.pages.get(route.path);
    return kept && isCurrent(kept, route) ? kept : renderWatched(renderer, route);
  });
  memory.rendered = { build, pages: new Map(pages.map((kept) => [kept.page.route.path, kept])) };
  return pages.map(({ page }) => page);
}
