import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Request } from 'express';
import { Refused } from '../refused.ts';

/** Streams a request's body into a file, and resolves to its SHA-256. One that is too large is refused unread. */
export async function receiveFile(request: Request, file: string, limit: number): Promise<string> {
  const length = Number(request.get('Content-Length'));
  if (Number.isNaN(length)) throw new Refused(411, 'The file was sent without its size.');
  if (length === 0) throw new Refused(422, 'This file is empty. If it is kept online, download it first.');
  if (length > limit) {
    const [size, most] = [length, limit].map((bytes) => Math.ceil(bytes / 1e6));
    throw new Refused(413, `This file is ${size} MB, and the limit is ${most} MB. Save a smaller copy.`);
  }
  const hash = createHash('sha256');
  await pipeline(
    request,
    async function* (chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
      for await (const chunk of chunks) {
        hash.update(chunk);
        yield chunk;
      }
    },
    createWriteStream(file),
  );
  return hash.digest('hex');
}
