import { type ComponentType, createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { withBase } from '../../runtime/shared/links/url.ts';
import type { Collections, ContentOf } from '../../templates/kit/collection.ts';
import type { Build, Route, Site } from '../../templates/kit/site.ts';
import type { Bundle } from '../bundle/browser-code.ts';
import { unescapeHtml } from './html.ts';

export interface RenderOptions {
  base: string;
  today: string;
  drafts: boolean;
  env: Record<string, string | undefined>;
}

export interface Renderer {
  routes: Route[];
  build: Build<ContentOf<Collections>>;
  render(route: Route): string;
}

const ISLAND_SLOT = /<div data-island="([\w-]+)" data-props="([^"]*)"><\/div>/g;

export async function createRenderer(
  site: Site,
  content: ContentOf<Collections>,
  { script, stylesheet, fonts, islandScripts }: Bundle,
  { base, today, drafts, env }: RenderOptions,
): Promise<Renderer> {
  const build: Renderer['build'] = {
    content,
    base,
    today,
    drafts,
    url: (path) => withBase(base, path),
    env: Object.fromEntries(site.environment.map((name) => [name, env[name] || undefined])),
    assets: { script, stylesheet, fonts },
  };
  const components = new Map<string, ComponentType<never>>();
  for (const [name, { load }] of Object.entries(site.islands)) components.set(name, (await load()).default);

  /** Renders from the props as the browser will read them, so the two cannot disagree. */
  function fillSlot(name: string, props: string, prefix: string): string {
    const [component, chunk] = [components.get(name), islandScripts[name]];
    if (!component || !chunk)
      throw new Error(`The island "${name}" must be in the registry, as runtime/islands/${name}.tsx.`);
    const element = createElement(component as ComponentType, JSON.parse(unescapeHtml(props)));
    const attributes = `data-island="${name}" data-src="${build.url(chunk)}" data-prefix="${prefix}" data-props="${props}"`;
    return `<div ${attributes}>${renderToString(element, { identifierPrefix: prefix })}</div>`;
  }

  function render(route: Route): string {
    let count = 0;
    const page = renderToString(site.document(build, route));
    return `<!DOCTYPE html>${page.replace(ISLAND_SLOT, (_, name, props) => fillSlot(name, props, `${name}${count++}`))}`;
  }

  return { routes: site.routes(content, today), build, render };
}
