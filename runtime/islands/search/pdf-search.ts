import type { PagesFound } from '../../shared/search/combine.ts';
import type { SearchDocument } from '../../shared/search/documents.ts';
import { PAGES_PER_FILE, type PdfCatalogue, textFileOf } from '../../shared/search/pdf-index.ts';
import { findInPdfs, type LookUp } from '../../shared/search/pdf-matches.ts';
import type { QueryPart } from '../../shared/search/query.ts';
import { type Language, wordsIn } from '../../shared/text/language.ts';
import { searchWords } from '../../words/search.ts';

export interface PdfSearch {
  find(parts: readonly QueryPart[], documents: readonly SearchDocument[]): Promise<PagesFound[]>;
  textOf(href: string, page: number): Promise<string>;
}

/** Pagefind's own script, to which the build adds `fetchWith`. */
interface PagefindModule {
  fetchWith(fetcher: (address: string) => Promise<Response>): void;
  createInstance(options: { basePath: string; noWorker: true }): {
    mergeIndex(folder: string): Promise<void>;
    search(word: string): Promise<{ results: Awaited<ReturnType<LookUp>> }>;
  };
}

const WAIT_MS = 30_000;

export async function fetchOrFail(href: string): Promise<Response> {
  const response = await fetch(href, { signal: AbortSignal.timeout(WAIT_MS) });
  if (!response.ok) throw new Error(`${href} answered ${response.status}.`);
  return response;
}

let attempts = 0;

const fetchBytes = async (href: string): Promise<ArrayBuffer> => (await fetchOrFail(href)).arrayBuffer();

async function startPagefind(shards: PdfCatalogue['shards']): Promise<LookUp> {
  const [basePath, ...others] = shards.map(({ folder }) => folder);
  if (!basePath) return async () => [];
  // Pagefind would ask for these in five round trips.
  const opening = shards.flatMap(({ folder, opening }) => opening.map((name) => folder + name));
  const early = new Map(opening.map((href) => [href, fetchBytes(href)]));
  for (const bytes of early.values()) bytes.catch(() => {});
  // A browser remembers that a module failed to load, so another attempt needs another address.
  const module: PagefindModule = await import(`${basePath}pagefind.js${attempts++ ? `?${attempts}` : ''}`);
  // Pagefind takes a piece that it could not fetch for an empty one, which would read as "no results".
  let failure: unknown;
  module.fetchWith(async (address) => {
    try {
      const href = address.replace(/\?.*/, '');
      return new Response(await (early.get(href) ?? fetchBytes(href)));
    } catch (cause) {
      failure = cause;
      throw cause;
    }
  });
  const pagefind = module.createInstance({ basePath, noWorker: true });
  const lookUp: LookUp = async (word) => {
    const { results } = await pagefind.search(word);
    if (failure) throw failure;
    return results;
  };
  // Merging waits for ever on a first index that has failed.
  await lookUp('');
  await Promise.all(others.map((folder) => pagefind.mergeIndex(folder)));
  return lookUp;
}

async function fetchPages(address: string): Promise<string[]> {
  const { body } = await fetchOrFail(address);
  return new Response(body?.pipeThrough(new DecompressionStream('gzip'))).json();
}

export async function openPdfSearch(catalogueHref: string, language: Language): Promise<PdfSearch> {
  const catalogue: PdfCatalogue = await (await fetchOrFail(catalogueHref)).json();
  const shards = catalogue.shards.filter((shard) => (shard.language ?? language) === language);
  const { kinds } = wordsIn(language, searchWords);
  const pdfs = shards.flatMap(({ folder, pdfs }) => pdfs.map((pdf) => ({ ...pdf, folder })));
  const lookUp = await startPagefind(shards);
  const texts = new Map<string, Promise<string[]>>();
  return {
    async find(parts, documents) {
      const titles = new Map(documents.map(({ pdf, kind, title }) => [pdf, `${kinds[kind]} ${title}`]));
      const titled = pdfs.map((pdf) => ({ ...pdf, title: titles.get(pdf.href) ?? '' }));
      return (await findInPdfs(parts, titled, lookUp)).map(({ pdf, ...match }) => ({ ...match, href: pdf.href }));
    },
    async textOf(href, page) {
      const { folder = '', key = '' } = pdfs.find((pdf) => pdf.href === href) ?? {};
      const address = folder + textFileOf(key, page);
      const pages = texts.get(address) ?? fetchPages(address);
      texts.set(address, pages);
      pages.catch(() => texts.delete(address));
      return (await pages)[(page - 1) % PAGES_PER_FILE] ?? '';
    },
  };
}
