import { unescapeHtml } from '../../../../templates/kit/html.ts';
import { nameOf } from '../../../authoring/summaries.ts';
import type { LinkTarget } from '../../api/records.ts';
import type { Previews } from './previews.ts';

const HEADING = /<h[23] [^>]*?\bid="([^"]+)"[^>]*>(.*?)<\/h[23]>/gs;

/** What visitors can reach today. A link to anything else would be refused on publishing. */
export async function linkTargets(previews: Previews): Promise<LinkTarget[]> {
  const { pages, outputs, loaded } = await previews.publishedPlan();
  const listed = pages.filter(({ route }) => !route.redirectTo && !route.path.endsWith('.html'));
  const published = new Set(outputs.map(({ path }) => path));

  const sections = listed.flatMap(({ route, html }) =>
    Array.from(
      html.slice(html.indexOf('<main'), html.indexOf('</main>')).matchAll(HEADING),
      ([, id = '', words = '']) => ({
        address: `${route.path}#${unescapeHtml(id)}`,
        title: `${route.title}: ${unescapeHtml(words.replace(/<[^>]*>/g, ''))}`,
      }),
    ),
  );
  const documents = loaded.records.flatMap((record) =>
    record.documents
      .filter(({ download }) => published.has(download.path))
      .map(({ download }) => ({ address: download.path, title: `${nameOf(record)} (${download.type})` })),
  );
  const all = [...listed.map(({ route }) => ({ address: route.path, title: route.title })), ...documents, ...sections];
  return [...new Map(all.map((target) => [target.address, target])).values()];
}
