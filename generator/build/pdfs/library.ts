import path from 'node:path';
import { withBase } from '../../../runtime/shared/links/url.ts';
import { PDF_CATALOGUE_PATH, PDF_INDEX_FOLDER, type PdfCatalogue } from '../../../runtime/shared/search/pdf-index.ts';
import { LANGUAGE_TAGS } from '../../../runtime/shared/text/language.ts';
import { hasEntry, pruneEntries, saveEntry } from '../../common/cache.ts';
import { type Problem, warning } from '../../common/problems.ts';
import { PDF_LIMITS } from './limits.ts';
import {
  cachedJson,
  factsEntry,
  keyOfPdf,
  type PdfFacts,
  type PdfFault,
  type PdfSource,
  readPdfs,
  textEntry,
} from './read.ts';
import { cachedShard, keyOfShard, makeShards, type Shard, shardEntry, shortKey } from './shard.ts';
import { READER_VERSION } from './versions.ts';

export interface IndexFile {
  path: string;
  body: string | Buffer;
}

export interface ShardInUse {
  name: string;
  shard: Shard;
  /** The published PDFs that belong in it. One that stands in for a newer shard may lack some. */
  members: { key: string; path: string }[];
}

/** Pagefind's script and WebAssembly, which the browser takes from the first shard. */
const PROGRAM = /^(pagefind\.js$|wasm\.)/;
const OPENING = /^wasm\.|^pagefind-entry\.json$|\.pf_meta$/;

function indexFiles(inUse: readonly ShardInUse[], base: string): IndexFile[] {
  const catalogue: PdfCatalogue = { shards: [] };
  // Every language must begin with the shard that has the program.
  const ordered = inUse.toSorted((a, b) => Number(a.name in LANGUAGE_TAGS) - Number(b.name in LANGUAGE_TAGS));
  const files = ordered.flatMap(({ name, shard, members }, place) => {
    const folder = `${PDF_INDEX_FOLDER}${shortKey(shard.key)}/`;
    const indexed = new Map(shard.pdfs.map((pdf) => [pdf.key, pdf]));
    const pdfs = members.flatMap(({ key, path }) => {
      const pdf = indexed.get(shortKey(key));
      return pdf ? [{ ...pdf, href: withBase(base, path) }] : [];
    });
    const published = shard.files.filter(([name]) => place === 0 || !PROGRAM.test(name));
    catalogue.shards.push({
      folder: withBase(base, folder),
      language: name in LANGUAGE_TAGS ? name : undefined,
      opening: published.map(([name]) => name).filter((name) => OPENING.test(name)),
      pdfs,
    });
    return published.map(([name, body]) => ({ path: folder + name, body }));
  });
  // Two shards of the very same PDFs are one folder.
  const distinct = new Map(files.map((file) => [file.path, file]));
  return [{ path: PDF_CATALOGUE_PATH, body: JSON.stringify(catalogue) }, ...distinct.values()];
}

const { pages, stepSeconds, totalSeconds, megabytes } = PDF_LIMITS;

const REASONS: Record<PdfFault, [reason: string, fix: string]> = {
  scan: [
    'has no text, as happens with a scan',
    'Save it as a PDF from the original document, or run text recognition (OCR) on it.',
  ],
  locked: ['needs a password', 'Visitors will be asked for it too. Save a copy with no password.'],
  damaged: ['is damaged', 'Open it to check. Save it again from the original document.'],
  long: [`has more than ${pages.toLocaleString('en-CA')} pages, the limit`, 'Split it into parts.'],
  heavy: [
    `takes too much to read: the limits are ${stepSeconds} s a page, ${totalSeconds} s in all and ${megabytes} MB of memory`,
    'Save it again from the original document, or split it into parts.',
  ],
};

/** Such as "2 to 6 and 9". */
function inRanges(numbers: readonly number[]): string {
  const [firsts, lasts] = [-1, 1].map((step) => numbers.filter((number) => !numbers.includes(number + step)));
  const ranges = (firsts ?? []).map((first, at) => (first === lasts?.[at] ? `${first}` : `${first} to ${lasts?.[at]}`));
  return new Intl.ListFormat('en-CA').format(ranges);
}

export function searchWarnings(file: string, { fault, scanned = [] }: PdfFacts): Problem[] {
  if (fault) {
    const [reason, fix] = REASONS[fault];
    return [
      warning(
        { file },
        {
          message: `This PDF ${reason}. It is published, but cannot be searched.`,
          hint: `${fix} To leave it as it is, add search: false to the record that names it.`,
          formHint: `${fix} To leave it as it is, set "Search inside its PDFs" to No.`,
        },
      ),
    ];
  }
  // A cover is often just a picture.
  if (scanned.every((page) => page === 1)) return [];
  const [reason, hint] = REASONS.scan;
  const where = `${scanned.length > 1 ? 'pages' : 'page'} ${inRanges(scanned)}`;
  return [warning({ file }, { message: `On ${where}, this PDF ${reason}. Only the rest can be searched.`, hint })];
}

/** A PDF that the site publishes. */
export interface PublishedPdf {
  /** Relative to the content folder. */
  source: string;
  absolute: string;
  /** The same for as long as the file is. */
  stamp: string | undefined;
  /** From the site's root. */
  path: string;
  /** The shard that it is searched in, if any. */
  shard: string | undefined;
}

/** The PDFs of one build. Only `read` and `index` do any work: the rest tell what the cache holds by then. */
export interface PdfLibrary {
  pagesIn(source: string): number | undefined;
  problems(): Problem[];
  /** The search's files. A shard that is not ready is stood in for by the last one of its name, if that is safe. */
  files(base: string): IndexFile[];
  /** Whether `index` has anything left to do. */
  isBehind(): boolean;
  hasUnread(): boolean;
  read(): Promise<void>;
  /** Reads first. */
  index(): Promise<void>;
}

/** For a preview: finds the search's files by address. Nothing is indexed until one of them is asked for. */
export function indexOnDemand(pdfs: PdfLibrary, base: string): (address: string) => Promise<IndexFile | undefined> {
  let files: Promise<IndexFile[]> | undefined;
  return async (address) => {
    if (address !== PDF_CATALOGUE_PATH && !address.startsWith(PDF_INDEX_FOLDER)) return undefined;
    files ??= pdfs.index().then(() => pdfs.files(base));
    return (await files).find((file) => file.path === address);
  };
}

export interface PdfMemory {
  /** By name, the latest shard that was used. */
  shards: Map<string, Shard>;
  /** By `noteName`. */
  keys: Map<string, string>;
  /** By key. */
  facts: Map<string, PdfFacts>;
}

export function newPdfMemory(): PdfMemory {
  return { shards: new Map(), keys: new Map(), facts: new Map() };
}

/** How long the cache keeps what a build did not need. */
const KEEP_DAYS = 7;

type Pdf = PublishedPdf & PdfSource;

const noteName = ({ absolute, stamp }: PublishedPdf): string => `${absolute} ${stamp}`;

/** Notes from the last run spare it reading the unchanged files. */
function withKeys(published: readonly PublishedPdf[], cacheDir: string, memory: PdfMemory): Pdf[] {
  const notesFile = path.join(cacheDir, 'pdfs.json');
  if (memory.keys.size === 0) {
    const saved = cachedJson<{ version: string; keys: Record<string, string> }>(notesFile);
    if (saved?.version === READER_VERSION) memory.keys = new Map(Object.entries(saved.keys));
  }
  const known = memory.keys;
  const pdfs = published.map((pdf) => ({ ...pdf, key: known.get(noteName(pdf)) ?? keyOfPdf(pdf.absolute) }));
  memory.keys = new Map(pdfs.filter(({ stamp }) => stamp).map((pdf) => [noteName(pdf), pdf.key]));
  if ([...memory.keys.keys()].some((name) => !known.has(name))) {
    saveEntry(notesFile, JSON.stringify({ version: READER_VERSION, keys: Object.fromEntries(memory.keys) }));
  }
  return pdfs;
}

function onePerKey(pdfs: readonly Pdf[]): Pdf[] {
  return [...new Map(pdfs.map((pdf) => [pdf.key, pdf])).values()];
}

export function openPdfLibrary(
  published: readonly PublishedPdf[],
  cacheDir: string,
  memory: PdfMemory = newPdfMemory(),
): PdfLibrary {
  const pdfs = withKeys(published, cacheDir, memory);
  const { shards } = memory;
  function readFacts(): Map<string, PdfFacts | undefined> {
    const found = pdfs.map((pdf) => ({
      ...pdf,
      facts: memory.facts.get(pdf.key) ?? cachedJson<PdfFacts>(factsEntry(cacheDir, pdf.key)),
    }));
    memory.facts = new Map(found.flatMap(({ key, facts }) => (facts ? [[key, facts]] : [])));
    return new Map(found.map(({ source, facts }) => [source, facts]));
  }
  let facts = readFacts();
  const unread = (): Pdf[] => pdfs.filter(({ source }) => !facts.get(source));

  function wantedShards(): { name: string; key: string; members: Pdf[]; pdfKeys: string[] }[] {
    const searched = pdfs.filter(({ source, shard }) => shard && !facts.get(source)?.fault);
    return [...new Set(searched.map(({ shard = '' }) => shard))].sort().map((name) => {
      const members = searched.filter(({ shard }) => shard === name);
      const pdfKeys = [...new Set(members.map(({ key }) => key))].sort();
      return { name, key: keyOfShard(pdfKeys), members, pdfKeys };
    });
  }

  function readyShard({ name, key }: { name: string; key: string }): Shard | undefined {
    const shard = shards.get(name)?.key === key ? shards.get(name) : cachedShard(cacheDir, key);
    if (shard) shards.set(name, shard);
    return shard;
  }

  /** Never one that holds a PDF which has left the site, since an index gives away the words of every page. */
  function standIn({ name, pdfKeys }: { name: string; pdfKeys: string[] }): Shard | undefined {
    const [last, wanted] = [shards.get(name), new Set(pdfKeys.map(shortKey))];
    return last?.pdfs.every(({ key }) => wanted.has(key)) ? last : undefined;
  }

  async function read(wanted: readonly Pdf[]): Promise<void> {
    if (wanted.length === 0) return;
    await readPdfs(cacheDir, onePerKey(wanted));
    facts = readFacts();
  }

  function prune(): void {
    const used = [
      ...pdfs.flatMap(({ key }) => [factsEntry(cacheDir, key), textEntry(cacheDir, key)]),
      ...wantedShards().map(({ key }) => shardEntry(cacheDir, key)),
    ];
    pruneEntries(path.join(cacheDir, 'pdfs'), KEEP_DAYS, new Set(used), Date.now());
  }

  return {
    pagesIn: (source) => facts.get(source)?.pages || undefined,
    problems: () =>
      pdfs.flatMap(({ source, shard }) => {
        const known = facts.get(source);
        return shard && known ? searchWarnings(source, known) : [];
      }),
    files(base) {
      const inUse = wantedShards().flatMap((wanted): ShardInUse[] => {
        const shard = readyShard(wanted) ?? standIn(wanted);
        return shard ? [{ ...wanted, shard }] : [];
      });
      return indexFiles(inUse, base);
    },
    isBehind: () => unread().length > 0 || !wantedShards().every(readyShard),
    hasUnread: () => unread().length > 0,
    read: () => read(unread()),
    async index() {
      await read(unread());
      const missing = wantedShards().filter((wanted) => !readyShard(wanted));
      await read(missing.flatMap(({ members }) => members).filter(({ key }) => !hasEntry(textEntry(cacheDir, key))));
      await makeShards(
        cacheDir,
        missing.map(({ pdfKeys }) => pdfKeys),
      );
      if (missing.length > 0) prune();
    },
  };
}
