import type { SearchDocument } from '../../../runtime/shared/search/documents.ts';
import { languageMark } from '../../components/languages.tsx';
import type { RichNode } from '../../kit/assets.ts';
import { remembered } from '../../kit/remembered.ts';
import { plainText } from '../../kit/rich-text.ts';
import type { RenderedPage } from '../../kit/site.ts';
import type { SiteBuild } from '../../page-context.ts';
import { mainText } from './main-text.ts';
import { joinText, type RecordDocument } from './records.ts';

/** Prose is where the advice is, so it comes before most records. A section is one subject's, and counts for more. */
const PAGE_WEIGHT = 1.5;
const SECTION_WEIGHT = 2;

function isSectionHeading(node: RichNode): node is RichNode & { id: string } {
  return typeof node === 'object' && node.kind === 'element' && node.tag === 'h2' && Boolean(node.id);
}

function introOf(nodes: readonly RichNode[]): string {
  const end = nodes.findIndex(isSectionHeading);
  return plainText(end < 0 ? nodes : nodes.slice(0, end));
}

/** The page's `<main>`, cut before the element that each `##` heading's anchor is on. */
const cutIntoSections = remembered(({ route, html }: RenderedPage): { id: string; blocks: string[] }[] => {
  const cuts = (route.records[0]?.body.nodes ?? [])
    .filter(isSectionHeading)
    .map(({ id }) => ({ id, at: html.indexOf(` id="${id}"`) }))
    .filter(({ at }) => at >= 0)
    .map(({ id, at }) => ({ id, at: html.lastIndexOf('<', at) }))
    .sort((a, b) => a.at - b.at);
  return [{ id: '', at: html.indexOf('<main') }, ...cuts].map(({ id, at }, index) => ({
    id,
    blocks: mainText(html.slice(at, cuts[index]?.at ?? html.lastIndexOf('</main>'))),
  }));
});

function documentsOf(page: RenderedPage, href: string, isList: boolean): SearchDocument[] {
  const { title, description, records } = page.route;
  const lang = languageMark(page.route);
  const [top, ...sections] = cutIntoSections(page);
  const blocks = isList ? [description, introOf(records[0]?.body.nodes ?? [])] : (top?.blocks ?? []);
  return [
    { href, kind: 'Page', title, text: joinText(blocks), weight: PAGE_WEIGHT, lang },
    ...sections.map(({ id, blocks: [heading = '', ...rest] }) => ({
      href: `${href}#${id}`,
      kind: 'Page',
      within: title,
      title: heading,
      text: joinText(rest),
      weight: SECTION_WEIGHT,
      lang,
    })),
  ];
}

/** A result for each page that is no record's own, and one for each of its sections. */
export function pageDocuments(
  { url }: SiteBuild,
  pages: readonly RenderedPage[],
  records: readonly RecordDocument[],
): SearchDocument[] {
  const taken = new Set([url('/search'), ...records.map(({ href }) => href)]);
  const indexed = new Set(records.map(({ record }) => record));
  return pages
    .filter(({ route }) => !route.unlisted && !taken.has(url(route.path)) && !route.path.startsWith('/news-events/'))
    .flatMap((page) => {
      // The home page and the lists of records would only repeat other results, so just their own words count.
      const isList = page.route.path === '/' || page.route.records.some((record) => indexed.has(record));
      return documentsOf(page, url(page.route.path), isList);
    });
}
