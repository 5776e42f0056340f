import type { Context, ReactElement } from 'react';
import type { IslandEntry } from '../../runtime/islands/registry.ts';
import type { ListingChange, ListingPart } from '../../runtime/shared/members/firms.ts';
import type { Language } from '../../runtime/shared/text/language.ts';
import type { Download, Image } from './assets.ts';
import type { Collection, Collections, ContentOf, RecordFacts } from './collection.ts';
import type { Values } from './description.ts';
import type { Roster } from './roster.ts';

export interface Route {
  /** `/about` is written to `about/index.html`; a path ending in `.html` is written as it is. */
  path: string;
  title: string;
  description: string;
  page: ReactElement;
  /** The records on show, for the "sample" and "draft" lines. The first is named if two routes share a path. */
  records: readonly RecordFacts[];
  /** Keeps the page out of the sitemap, the site search and search engines. */
  unlisted?: boolean;
  /** The page only leads on to this path or outside address. */
  redirectTo?: string;
  /** For an old address: the field of the first record that gives it, such as `formerly.0`. */
  typedAt?: string;
  /** For social previews; the site's own card otherwise. */
  image?: Image;
  /** Set by the generator on a page under `/fr`: the path that the route table gave, which templates see. */
  unprefixed?: string;
  /** The language of its main text, where that is French whatever the site's, or English for want of a translation. */
  lang?: 'en' | 'fr' | undefined;
  /** On a site in English alone: the path of its twin in the other language. */
  translation?: string | undefined;
  /** Set by the generator on a site in two languages: those whose version of this page has its text in that language. */
  writtenIn?: readonly Language[];
}

/** Everything that a template may know. Nothing else, not even the clock, reaches the output. */
export interface Build<Content> {
  content: Content;
  /** The date in Toronto, as YYYY-MM-DD. */
  today: string;
  /** Of the pages and files being made. */
  language: Language;
  /** Starts and ends with a slash. */
  base: string;
  /** All that the site is published in. */
  languages: readonly Language[];
  /** The address of a path from the site's root: under the base path, and in this language or the one given. */
  url(path: string, language?: Language): string;
  /** How many pages a PDF has, by its `source`. Unknown while it is unread, or if it cannot be opened. */
  pagesIn(source: string): number | undefined;
  /** Addresses, as staff typed them, that lead to something whose date has passed. No page may link to one. */
  expiredLinks: readonly string[];
  /** Whether drafts are on show. */
  drafts: boolean;
  /** Only the variables that the site names in `environment`. */
  env: Record<string, string | undefined>;
  /** Paths of the shell script, the stylesheet and the fonts. */
  assets: { script: string; stylesheet: string; fonts: string[] };
}

/** One for each language, English first. */
export type Builds<Content> = readonly [Build<Content>, ...Build<Content>[]];

export interface RenderedPage {
  route: Route;
  /** Reading it renders a page that an earlier process made. */
  readonly html: string;
  /** The names of the islands on it. */
  islands: readonly string[];
  /** What has been worked out from its HTML, by `noted`. It lasts from build to build while the page is unchanged. */
  notes: Record<string, unknown>;
}

/** Takes an island's props from the template, and gives the slot that marks its place in the page. */
export type PlaceIsland = (name: string, props: unknown) => ReactElement;

/** An output that is not a page: a feed, an index, a manifest. */
export interface SiteFile {
  path: string;
  body: string;
}

/** What the starter content is known by, once its `sample` marks are gone. */
export interface ShippedSamples {
  /** Invented words, wherever they stand. */
  phrases: readonly string[];
  /** One whole value from each invented person or firm. */
  values: readonly string[];
  /** The first path of each picture and document, by its size and hash. */
  files: Readonly<Record<string, string>>;
}

/** For a collection whose records can start as a form's answers. */
export interface ProposalRules<Entry extends RecordFacts = RecordFacts> {
  /** Adds what follows from the answers, such as a pin. */
  complete?(values: Values): Values;
  /** The records that a new one with these values may repeat. */
  lookalikes(values: Values, all: readonly Entry[]): Entry[];
}

/**
 * A firm's proposed change as two sides of a merge, whose third is `typed`: the record's values now. `pair` gives each
 * item's index among the `known` items of that list, or -1.
 */
export type ChangeRules = (
  record: RecordFacts,
  typed: Values,
  change: ListingChange,
  pair: (list: string, known: Values[], items: Values[]) => number[],
) => {
  base: Values;
  with(parts: readonly ListingPart[]): Values;
  /** That part as the site has it now, and what else taking it would do. */
  about(part: ListingPart): { now: string; note: string | undefined };
};

/** All that the generator knows about a site. */
export interface Site<All extends Collections = Collections> {
  collections: All;
  /** The one-record collection whose `redirects` field lists `from` and `to`. */
  redirects?: Collection;
  samples?: ShippedSamples;
  /** The collection that staff also keep in a spreadsheet, and the rules for reading it. */
  roster?: Roster;
  /** By the collection's path. */
  proposals?: Record<string, ProposalRules>;
  listingChanges?: ChangeRules;
  /** For the form server alone, from every valid record. It is written beside the built site, never in it. */
  privateFile?(content: ContentOf<All>): string | undefined;
  islands: Record<string, IslandEntry>;
  /** The one that its components read. The preview compiles the site apart, so the generator's own would be another. */
  LanguageContext: Context<Language>;
  /** The environment variables that templates may read. */
  environment: readonly string[];
  admin?: {
    /** The order of the collections' sections in its menu. */
    sections: readonly string[];
    /** The tiles that a pin is placed on. */
    map(content: ContentOf<All>): { tiles: string; attribution: string };
  };
  /** The content as each of the site's languages has it, English first. */
  inLanguages(content: ContentOf<All>): [Language, ContentOf<All>][];
  routes(content: ContentOf<All>, today: string, language?: Language): Route[];
  document(build: Build<ContentOf<All>>, route: Route, placeIsland: PlaceIsland): ReactElement;
  /** The PDFs whose text is searched, by shard. A change to one indexes only its own shard again. */
  searchedPdfs(content: ContentOf<All>, today: string): Record<string, Download[]>;
  /** What each language has of its own, from its own pages. The generator puts the French ones under `/fr`. */
  files(build: Build<ContentOf<All>>, pages: readonly RenderedPage[]): SiteFile[];
  /** Matches their paths, which pages link to before the files are made. */
  filePaths: RegExp;
  /** What the whole site has once, from every language's build and pages. */
  sharedFiles(builds: Builds<ContentOf<All>>, pages: readonly RenderedPage[]): SiteFile[];
}
