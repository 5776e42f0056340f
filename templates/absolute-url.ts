import type { SiteBuild } from './page-context.ts';

/** The whole public address of a path, for crawlers, feeds and social previews. */
export function absoluteUrl({ content, url }: Pick<SiteBuild, 'content' | 'url'>, path: string): string {
  return new URL(url(path), content.settings.url).href;
}
