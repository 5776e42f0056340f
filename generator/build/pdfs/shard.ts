import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { type IndexedPdf, indexedWords, PAGES_PER_FILE, textFileOf } from '../../../runtime/shared/search/pdf-index.ts';
import { eventLoopYielder } from '../../common/async.ts';
import { saveEntry } from '../../common/cache.ts';
import { hashOf } from '../../common/files.ts';
import { startProgress } from '../../common/progress.ts';
import { type Ask, withHelper } from './helper.ts';
import { cachedJson, textEntry } from './read.ts';
import { INDEX_VERSION } from './versions.ts';

export interface PagefindIndex {
  /** By record. */
  ids: Record<string, string>;
  files: { path: string; content: Uint8Array }[];
}

/** One Pagefind index and its PDFs' text. It knows them only by their bytes, so renaming one changes nothing. */
export interface Shard {
  key: string;
  pdfs: IndexedPdf[];
  /** By path in the shard's folder. */
  files: [name: string, body: Buffer][];
}

/** Of all that Pagefind writes, the browser needs only these. */
const NEEDED = /^(index\/|pagefind\.js$|pagefind-entry\.json$|wasm\.unknown\.)|\.pf_meta$/;

/** Lets the search page see a download fail, which Pagefind would hide from it. */
const SCRIPT_PREFACE = 'let fetch;export function fetchWith(fetcher){fetch=fetcher}\n';

export function keyOfShard(pdfKeys: readonly string[]): string {
  return hashOf(INDEX_VERSION + pdfKeys.join());
}

export function shardEntry(cacheDir: string, key: string): string {
  return path.join(cacheDir, 'pdfs', `${key}.shard`);
}

export function cachedShard(cacheDir: string, key: string): Shard | undefined {
  const saved = cachedJson<Omit<Shard, 'files'> & { files: [string, string][] }>(shardEntry(cacheDir, key));
  return saved && { ...saved, files: saved.files.map(([name, body]) => [name, Buffer.from(body, 'base64')]) };
}

function textFiles(key: string, pages: readonly string[]): Shard['files'] {
  return Array.from({ length: Math.ceil(pages.length / PAGES_PER_FILE) }, (_, index) => {
    const first = index * PAGES_PER_FILE;
    return [textFileOf(key, first + 1), gzipSync(JSON.stringify(pages.slice(first, first + PAGES_PER_FILE)))];
  });
}

async function makeShard(
  cacheDir: string,
  pdfKeys: readonly string[],
  ask: Ask<PagefindIndex>,
  step: () => void,
): Promise<void> {
  const [records, lengths] = [new Map<string, string>(), new Map<string, number[]>()];
  const files: Shard['files'] = [];
  const giveWay = eventLoopYielder();
  for (const pdfKey of pdfKeys) {
    const pages = cachedJson<string[]>(textEntry(cacheDir, pdfKey));
    if (!pages) return;
    const [key, words] = [shortKey(pdfKey), pages.map(indexedWords)];
    records.set(key, words.flat().join(' '));
    lengths.set(
      key,
      words.map(({ length }) => length),
    );
    files.push(...textFiles(key, pages));
    step();
    await giveWay();
  }
  const index = await ask(Object.fromEntries(records));
  for (const { path: typed, content } of index.files) {
    const name = typed.replaceAll('\\', '/');
    if (NEEDED.test(name))
      files.push([name, Buffer.concat([Buffer.from(name === 'pagefind.js' ? SCRIPT_PREFACE : ''), content])]);
  }
  const key = keyOfShard(pdfKeys);
  const pdfs = [...lengths].map(([key, lengths]) => ({ id: index.ids[key] ?? '', key, lengths }));
  const saved = files.sort(([a], [b]) => (a < b ? -1 : 1)).map(([name, body]) => [name, body.toString('base64')]);
  saveEntry(shardEntry(cacheDir, key), JSON.stringify({ key, pdfs, files: saved }));
}

/** As much of a key as is published. Every visitor downloads one for each PDF. */
export function shortKey(key: string): string {
  return key.slice(0, 10);
}

/** Fills the cache with a shard for each list of PDFs, whose text must be there already. */
export async function makeShards(cacheDir: string, lists: readonly string[][]): Promise<void> {
  if (lists.length === 0) return;
  const progress = startProgress('Indexing PDFs', lists.flat().length);
  await withHelper<PagefindIndex, void>('indexer-process.js', async (ask) => {
    for (const pdfKeys of lists) await makeShard(cacheDir, pdfKeys, ask, progress.step);
  }).finally(progress.finish);
}
