import { createContext, use } from 'react';
import type { Language } from '../runtime/shared/text/language.ts';
import type { Content } from './collections/index.ts';
import type { Build, Route } from './kit/site.ts';

export type SiteBuild = Build<Content>;

export interface Page extends SiteBuild {
  route: Route;
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  const page = use(PageContext);
  if (!page) throw new Error('usePage() works only inside a page. An island gets what it needs through its props.');
  return page;
}

/** The whole public address of a path, for crawlers, feeds and social previews. */
export function absoluteUrl(
  { content, url }: Pick<SiteBuild, 'content' | 'url'>,
  path: string,
  language?: Language,
): string {
  return new URL(url(path, language), content.settings.url).href;
}
