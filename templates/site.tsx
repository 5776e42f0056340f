import { LanguageContext } from '../runtime/islands/language.ts';
import { islands } from '../runtime/islands/registry.ts';
import { calendarFiles } from './calendar/ics.ts';
import { collections } from './collections/index.ts';
import { crawlerFiles } from './files/crawlers.ts';
import { firmsFile } from './files/firms.ts';
import { formManifestFile } from './files/form-manifest.ts';
import { hostingFile } from './files/hosting.ts';
import { newsFeedFile } from './files/news-feed.ts';
import { pdfShards } from './files/search/pdfs.ts';
import { searchFile } from './files/search.ts';
import { IslandContext } from './kit/Island.tsx';
import type { Site } from './kit/site.ts';
import { inLanguages } from './languages.ts';
import { Document } from './layout/Document.tsx';
import { listingChanges } from './listing-changes.ts';
import { PageContext } from './page-context.ts';
import { proposals } from './proposals.ts';
import { withRedirects } from './redirect-routes.tsx';
import { roster } from './roster/index.ts';
import { routes } from './routes.tsx';
import samples from './samples.json';

export const site: Site<typeof collections> = {
  collections,
  islands,
  LanguageContext,
  samples,
  roster,
  proposals,
  listingChanges,
  privateFile: firmsFile,
  environment: ['GOOGLE_MAPS_API_KEY'],
  redirects: collections.redirects,
  admin: {
    sections: ['Publishing', 'Association', 'Site', 'Resources'],
    map: ({ settings: { maps } }) => ({ tiles: maps.tiles, attribution: maps.attribution }),
  },
  inLanguages,
  routes: (content, today, language) => withRedirects(routes(content, today, language), content, today),
  document: (build, route, placeIsland) => (
    <PageContext value={{ ...build, route }}>
      <IslandContext value={placeIsland}>
        <Document />
      </IslandContext>
    </PageContext>
  ),
  searchedPdfs: pdfShards,
  files: (build, pages) => [...calendarFiles(build), newsFeedFile(build), searchFile(build, pages)],
  filePaths: /^\/calendar(\/.+)?\.ics$|^\/(feed\.xml|search-index\.json)$/,
  sharedFiles: (builds, pages) => [
    ...crawlerFiles(builds[0], pages),
    formManifestFile(builds),
    hostingFile(builds[0], pages),
  ],
};
