import { type ComponentType, createElement, type ReactElement } from 'react';
import { renderToString } from 'react-dom/server';
import { withBase } from '../../../runtime/shared/links/url.ts';
import { type Language, pathIn } from '../../../runtime/shared/text/language.ts';
import type { Collections, ContentOf, RecordFacts } from '../../../templates/kit/collection.ts';
import { remembered } from '../../../templates/kit/remembered.ts';
import type { Build, Builds, PlaceIsland, RenderedPage, Route, Site, SiteFile } from '../../../templates/kit/site.ts';
import type { Bundle } from '../bundle/browser-code.ts';
import { markEnglish } from './mark-english.ts';

type Content = ContentOf<Collections>;

export interface RenderOptions {
  base: string;
  today: string;
  drafts: boolean;
  env: Record<string, string | undefined>;
  pagesIn?: Build<unknown>['pagesIn'];
  expiredLinks?: readonly string[];
}

/** What a page's template asked the build for. */
export interface Reads {
  /** The names of the collections that it read. */
  collections: string[];
  pageCounts: [source: string, pages: number | undefined][];
  /** The paths that it wanted in French. Each has an address under `/fr` only while there is such a page. */
  frenchPaths: string[];
}

export interface Renderer {
  /** Those of every language. */
  routes: Route[];
  builds: Builds<Content>;
  buildOf(route: Route): Build<Content>;
  render(route: Route): RenderedPage & Reads;
  /** The outputs that are not pages. */
  files(pages: readonly RenderedPage[]): SiteFile[];
}

interface PlacedIsland {
  name: string;
  props: unknown;
}

const ISLAND_SLOT = /<slot name="(\d+)"><\/slot>/g;

function pathOf(address: string): string {
  return address.replace(/(?<=.)\/?([?#].*)?$/s, '');
}

const untranslatedIn = remembered(
  (records: RecordFacts | readonly RecordFacts[]): Set<string> =>
    new Set([records].flat().flatMap(({ french }) => french?.untranslated ?? [])),
);

export async function createRenderer(
  site: Site,
  english: Content,
  { stylesheet, fonts, scripts }: Bundle,
  { base, today, drafts, env, pagesIn = () => undefined, expiredLinks = [] }: RenderOptions,
): Promise<Renderer> {
  const contents = site.inLanguages(english);
  const tables = new Map(contents.map(([language, content]) => [language, site.routes(content, today, language)]));
  const paths = new Map(
    [...tables].map(([language, table]) => [language, new Map(table.map((route) => [route.path, route]))]),
  );

  /** Pictures, documents, scripts and the server's addresses are the same in every language. */
  function pathFor(language: Language, address: string): string {
    if (language === 'en') return address;
    const path = pathOf(address);
    const isOwn = paths.get(language)?.has(path) || (path.startsWith('/') && site.filePaths.test(path));
    return isOwn ? pathIn(language, address) : address;
  }

  const builds = contents.map(
    ([language, content]): Build<Content> => ({
      ...{ content, base, today, drafts, pagesIn, expiredLinks, language, languages: [...tables.keys()] },
      url: (path, wanted = language) => withBase(base, pathFor(wanted, path)),
      env: Object.fromEntries(site.environment.map((name) => [name, env[name] || undefined])),
      assets: { script: scripts[language].shell, stylesheet, fonts },
    }),
  ) as unknown as Builds<Content>;

  const routes = [...tables].flatMap(([language, table]) =>
    table.map((route): Route => {
      if (tables.size === 1) return route;
      const { path, redirectTo } = route;
      const writtenIn = [...tables.keys()].filter((each) => (paths.get(each)?.get(path)?.lang ?? each) === each);
      if (language === 'en') return { ...route, writtenIn };
      return {
        ...route,
        writtenIn,
        path: pathIn(language, path),
        redirectTo: redirectTo && pathFor(language, redirectTo),
        unprefixed: path,
      };
    }),
  );
  const buildOf = (route: Route): Build<Content> => (route.unprefixed ? builds[1] : undefined) ?? builds[0];

  const components = new Map<string, ComponentType<never>>();
  for (const [name, { load }] of Object.entries(site.islands)) components.set(name, (await load()).default);

  function toHtml(language: Language, element: ReactElement, identifierPrefix = ''): string {
    return renderToString(createElement(site.LanguageContext, { value: language }, element), { identifierPrefix });
  }

  /** Renders from the props as the browser will read them, so the two cannot disagree. */
  function renderIsland(language: Language, { name, props }: PlacedIsland, index: number): string {
    const [component, chunk] = [components.get(name), scripts[language].islands[name]];
    if (!component || !chunk)
      throw new Error(`The island "${name}" must be in the registry, as runtime/islands/${name}.tsx.`);
    const [json, prefix] = [JSON.stringify(props), `${name}${index}`];
    const html = toHtml(language, createElement(component as ComponentType, JSON.parse(json)), prefix);
    const attributes = {
      'data-island': name,
      'data-src': withBase(base, chunk),
      'data-prefix': prefix,
      'data-props': json,
    };
    return renderToString(createElement('div', { ...attributes, dangerouslySetInnerHTML: { __html: html } }));
  }

  function render(route: Route): RenderedPage & Reads {
    const build = buildOf(route);
    const { language } = build;
    const [collections, frenchPaths] = [new Set<string>(), new Set<string>()];
    const pageCounts = new Map<string, number | undefined>();
    const watched: Build<Content> = {
      ...build,
      content: new Proxy(build.content, {
        get(target, name: string) {
          collections.add(name);
          return target[name];
        },
      }),
      pagesIn: (source) => pageCounts.set(source, pagesIn(source)).get(source),
      url(path, wanted = language) {
        if (wanted !== 'en') frenchPaths.add(pathOf(path));
        return build.url(path, wanted);
      },
    };
    const placed: PlacedIsland[] = [];
    const place: PlaceIsland = (name, props) => createElement('slot', { name: placed.push({ name, props }) - 1 });
    let page = toHtml(language, site.document(watched, { ...route, path: route.unprefixed ?? route.path }, place));
    if (language !== 'en') {
      const read = [route.records, ...[...collections].map((name) => build.content[name] ?? [])];
      const texts = read.map((records) => untranslatedIn(records));
      page = markEnglish(page, (text) => texts.some((set) => set.has(text)));
    }
    const islands = placed.map((island, index) => renderIsland(language, island, index));
    const html = `<!DOCTYPE html>${page.replace(ISLAND_SLOT, (_, index) => islands[Number(index)] ?? '')}`;
    const reads = { collections: [...collections], pageCounts: [...pageCounts], frenchPaths: [...frenchPaths] };
    return { ...reads, route, html, islands: placed.map(({ name }) => name), notes: {} };
  }

  function files(pages: readonly RenderedPage[]): SiteFile[] {
    const own = builds.flatMap((build) =>
      site
        .files(
          build,
          pages.filter(({ route }) => buildOf(route) === build),
        )
        .map((file) => Object.assign(file, { path: pathIn(build.language, file.path) })),
    );
    return [...own, ...site.sharedFiles(builds, pages)];
  }

  return { routes, builds, buildOf, render, files };
}
