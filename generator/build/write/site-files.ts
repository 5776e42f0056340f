// Each output as the files that it becomes. Nothing is rendered, read or compressed until it has to be written.
import { copyFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { noted, remembered } from '../../../templates/kit/remembered.ts';
import { hasEntry, saveEntry } from '../../common/cache.ts';
import { hashOf } from '../../common/files.ts';
import { settledStampOf } from '../../common/stamps.js';
import { cachedVariant } from '../../images/encode.ts';
import type { Output } from '../outputs.ts';
import { linked } from './manifest.ts';
import { MARKER } from './out-folder.ts';

export interface SiteFile {
  path: string;
  /** Stands for its bytes. A document that has only just changed has none. */
  from: string | undefined;
  /** The entry of the cache that it is a link to. */
  cached?: string;
  write(target: string): void | Promise<void>;
}

const COMPRESSIBLE = /^(?!\/\.).*\.(html|css|js|json|xml|txt|ics|svg)$/;
const SMALLEST_WORTHWHILE = 512;
// Quality 11 saves a tenth more, and would add seconds to a cold build.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6, [constants.BROTLI_PARAM_LGWIN]: 20 } };

const ENCODERS = Object.entries({
  br: (body: string | Buffer): Promise<Buffer> => promisify(brotliCompress)(body, BROTLI),
  gz: (body: string | Buffer): Promise<Buffer> => promisify(gzip)(body),
});

const digestOf = (body: string | Buffer): { hash: string; length: number } => ({
  hash: hashOf(body),
  length: body.length,
});
const digestOfBytes = remembered((body: Buffer) => digestOf(body));
const digestOfPage = noted('digest', ({ html }) => digestOf(html));

function place(cached: string, target: string): void {
  if (!linked(cached, target)) copyFileSync(cached, target);
}

/** The file, and its `.br` and `.gz` twins, which are compressed only when their bytes are new. */
function withTwins(output: Extract<Output, { body: unknown }>, compressed: string): SiteFile[] {
  const { hash, length } = output.page
    ? digestOfPage(output.page)
    : typeof output.body === 'string'
      ? digestOf(output.body)
      : digestOfBytes(output.body);
  const files: SiteFile[] = [{ path: output.path, from: hash, write: (target) => writeFileSync(target, output.body) }];
  if (length < SMALLEST_WORTHWHILE || !COMPRESSIBLE.test(output.path)) return files;
  for (const [ending, encode] of ENCODERS) {
    const cached = `${compressed}${hash}.${ending}`;
    async function write(target: string): Promise<void> {
      if (!hasEntry(cached)) saveEntry(cached, await encode(output.body));
      place(cached, target);
    }
    files.push({ path: `${output.path}.${ending}`, from: hash, cached, write });
  }
  return files;
}

export function siteFiles(outputs: readonly Output[], cacheDir: string): SiteFile[] {
  const marker = { path: `/${MARKER}`, body: 'eacc-site built this folder, and replaces all of it with each build.\n' };
  const compressed = path.join(cacheDir, 'compressed', path.sep);
  return [marker, ...outputs].flatMap((output: Output): SiteFile | SiteFile[] => {
    if ('body' in output) return withTwins(output, compressed);
    if ('picture' in output) {
      const cached = cachedVariant(cacheDir, output.picture, output.variant);
      return { path: output.path, from: output.picture.key, cached, write: (target) => place(cached, target) };
    }
    const stamp = settledStampOf(statSync(output.copyOf));
    const write = (target: string): void => copyFileSync(output.copyOf, target);
    return { path: output.path, from: stamp && `${output.copyOf} ${stamp}`, write };
  });
}
