// A template is a pure function of its route and of what it asks the build for. Most edits change neither, for most pages.
import type { RenderedPage, Route } from '../../../templates/kit/site.ts';
import type { Reads, Renderer } from './pages.ts';

type Build = Renderer['builds'][0];

export interface KeptPage extends Reads, Pick<RenderedPage, 'islands' | 'notes'> {
  route: Route;
  /** Not kept on disk: the built site has it, and the route gives it again. */
  html?: string | undefined;
}

/** The last rendering of a site, for the next one by the same program. */
export interface PageMemory {
  rendered?: {
    builds: Pick<Build, Exclude<keyof Build, 'url' | 'pagesIn'>>[];
    pages: Map<string, KeptPage>;
  };
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || (!!value && Object.getPrototypeOf(value) === Object.prototype);
}

/** A component, or one of React's symbols, as a page's memory on disk has it. Anything else is itself. */
export function byName(value: unknown): unknown {
  if (typeof value === 'symbol') return `\0${value.description}`;
  // The compiler leaves no two named functions of the program with one name.
  return typeof value === 'function' && /^[A-Z]/.test(value.name) ? `\0${value.name}` : value;
}

/** Stricter than `isDeepStrictEqual`, since a template can see the order of keys. */
function isAlike(now: unknown, kept: unknown): boolean {
  if (now === kept) return true;
  if (!isPlain(now) || !isPlain(kept)) return byName(now) === kept;
  if (Array.isArray(now) || Array.isArray(kept)) {
    return Array.isArray(now) && now.length === kept.length && now.every((each, at) => isAlike(each, kept[at]));
  }
  const [keys, others] = [Object.keys(now), Object.keys(kept)];
  return keys.length === others.length && keys.every((key, at) => key === others[at] && isAlike(now[key], kept[key]));
}

class Page implements RenderedPage {
  readonly route: Route;
  readonly islands: RenderedPage['islands'];
  readonly notes: RenderedPage['notes'];
  readonly #kept: KeptPage;
  readonly #renderer: Renderer;

  constructor(kept: KeptPage, renderer: Renderer) {
    ({ route: this.route, islands: this.islands, notes: this.notes } = kept);
    [this.#kept, this.#renderer] = [kept, renderer];
  }

  get html(): string {
    this.#kept.html ??= this.#renderer.render(this.route).html;
    return this.#kept.html;
  }
}

/** Every route's page. One that would come out as it did last time has the same `notes` as last time. */
export function renderChanged(renderer: Renderer, memory: PageMemory): RenderedPage[] {
  const { routes } = renderer;
  const builds = renderer.builds.map(({ url: _url, pagesIn: _pagesIn, ...build }) => build);
  const settingsOf = (all: typeof builds = []): unknown => all.map((build) => ({ ...build, content: undefined }));
  const last = isAlike(settingsOf(builds), settingsOf(memory.rendered?.builds)) ? memory.rendered : undefined;
  const changed = new Map(
    builds.map(({ language, content }, at) => [
      language,
      Object.keys(content).filter((name) => !isAlike(content[name], last?.builds[at]?.content[name])),
    ]),
  );
  const [before, now] = [[...(last?.pages.values() ?? [])].map(({ route }) => route), routes].map(
    (table) => new Set(table.flatMap(({ unprefixed }) => unprefixed ?? [])),
  ) as [Set<string>, Set<string>];
  const cameOrWent = new Set([...before, ...now].filter((path) => before.has(path) !== now.has(path)));

  function isCurrent(kept: KeptPage, route: Route): boolean {
    const { language, pagesIn } = renderer.buildOf(route);
    return (
      !changed.get(language)?.some((name) => kept.collections.includes(name)) &&
      kept.pageCounts.every(([source, count]) => pagesIn(source) === count) &&
      (cameOrWent.size === 0 || !kept.frenchPaths.some((path) => cameOrWent.has(path))) &&
      isAlike(route, kept.route)
    );
  }

  const pages = routes.map((route): KeptPage => {
    const kept = last?.pages.get(route.path);
    return kept && isCurrent(kept, route) ? { ...kept, route } : renderer.render(route);
  });
  memory.rendered = { builds, pages: new Map(pages.map((kept) => [kept.route.path, kept])) };
  return pages.map((kept) => new Page(kept, renderer));
}
