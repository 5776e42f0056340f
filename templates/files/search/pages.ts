import type { SearchDocument } from '../../../runtime/shared/search/documents.ts';
import type { Language } from '../../../runtime/shared/text/language.ts';
import type { RichNode } from '../../kit/assets.ts';
import { noted } from '../../kit/remembered.ts';
import { plainText } from '../../kit/rich-text.ts';
import type { RenderedPage } from '../../kit/site.ts';
import type { SiteBuild } from '../../page-context.ts';
import { mainText } from './main-text.ts';
import { foreignLanguage, joinText, nameOf, type RecordDocument } from './records.ts';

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
const cutIntoSections = noted('sections', ({ route, html }): { id: string; blocks: string[] }[] => {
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

function documentsOf(page: RenderedPage, href: string, isList: boolean, language: Language): SearchDocument[] {
  const { title, description, records } = page.route;
  const [own] = records;
  const lang = own && foreignLanguage(own, [own.body], language);
  const titleLang = own && foreignLanguage(own, [nameOf(own)], language);
  const [top, ...sections] = cutIntoSections(page);
  const blocks = isList ? [description, introOf(records[0]?.body.nodes ?? [])] : (top?.blocks ?? []);
  return [
    { href, kind: 'page', title, text: joinText(blocks), weight: PAGE_WEIGHT, lang, titleLang },
    ...sections.map(({ id, blocks: [heading = '', ...rest] }) => ({
      href: `${href}#${id}`,
      kind: 'page' as const,
      within: title,
      title: heading,
      text: joinText(rest),
      weight: SECTION_WEIGHT,
      lang,
      titleLang: lang,
    })),
  ];
}

/** A result for each page that is no record's own, and one for each of its sections. */
export function pageDocuments(
  { url, language }: SiteBuild,
  pages: readonly RenderedPage[],
  records: readonly RecordDocument[],
): SearchDocument[] {
  const taken = new Set([url('/search'), ...records.map(({ href }) => href)]);
  const indexed = new Set(records.map(({ record }) => record));
  return pages.flatMap((page) => {
    const { unlisted, path: whole, unprefixed: path = whole, records: shown } = page.route;
    if (unlisted || taken.has(url(path)) || path.startsWith('/news-events/')) return [];
    // The home page and the lists of records would only repeat other results, so just their own words count.
    const isList = path === '/' || shown.some((record) => indexed.has(record));
    return documentsOf(page, url(path), isList, language);
  });
}
