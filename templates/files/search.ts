import { type IndexExtras, SEARCH_INDEX_PATH } from '../../runtime/shared/search/documents.ts';
import { wordsIn } from '../../runtime/shared/text/language.ts';
import { lazyFile } from '../kit/remembered.ts';
import type { RenderedPage, SiteFile } from '../kit/site.ts';
import type { SiteBuild } from '../page-context.ts';
import { searchPageWords } from '../words/search.ts';
import { createIndexer } from './search/inverted-index.ts';
import { pageDocuments } from './search/pages.ts';
import { recordDocuments } from './search/records.ts';

const indexers = { en: createIndexer(), fr: createIndexer() };

function searchIndex(build: SiteBuild, pages: readonly RenderedPage[]): string {
  const records = recordDocuments(build);
  // Two records with one address are reported by name later, and must not stop the index first.
  const byAddress = new Map([...pageDocuments(build, pages, records), ...records].map((each) => [each.href, each]));
  const { synonyms, ignored } = wordsIn(build.language, searchPageWords);
  const extras: IndexExtras = {
    synonyms: [...build.content.settings.synonyms, ...synonyms],
    ignored: ignored.split(' '),
  };
  return indexers[build.language]([...byAddress.values()], extras);
}

export function searchFile(build: SiteBuild, pages: readonly RenderedPage[]): SiteFile {
  return lazyFile(SEARCH_INDEX_PATH, () => searchIndex(build, pages));
}
