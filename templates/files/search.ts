import MiniSearch from 'minisearch';
import { INDEX_OPTIONS, SEARCH_INDEX_PATH, type SearchDocument } from '../../runtime/shared/search/terms.ts';
import type { RenderedPage, SiteFile } from '../kit/site.ts';
import type { SiteBuild } from '../page-context.ts';
import { mainText } from './search/main-text.ts';
import { joinText, type RecordDocument, recordDocuments } from './search/records.ts';

const PAGE_WEIGHT = 1.5;

function pageDocuments(build: SiteBuild, pages: readonly RenderedPage[], records: RecordDocument[]): SearchDocument[] {
  const taken = new Set([build.url('/search'), ...records.map(({ href }) => href)]);
  const indexed = new Set(records.map(({ record }) => record));
  return pages
    .filter(({ route }) => !route.unlisted && !taken.has(build.url(route.path)))
    .map(({ route, html }) => {
      // The home page and the lists of records would only repeat other results, so just their own words count.
      const isList = route.path === '/' || route.records.some((record) => indexed.has(record));
      const text = isList ? [route.description, route.records[0]?.body.text] : mainText(html);
      return {
        href: build.url(route.path),
        kind: 'Page',
        title: route.title,
        text: joinText(text),
        weight: PAGE_WEIGHT,
      };
    });
}

export function searchFiles(build: SiteBuild, pages: readonly RenderedPage[]): SiteFile[] {
  const records = recordDocuments(build);
  const index = new MiniSearch(INDEX_OPTIONS);
  index.addAll([...pageDocuments(build, pages, records), ...records]);
  return [{ path: SEARCH_INDEX_PATH, body: JSON.stringify(index) }];
}
