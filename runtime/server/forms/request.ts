import express, { type Request, type Response } from 'express';

const BODY_LIMIT = 32 * 1024;

/** A refusal, with its HTTP status. The message is for the visitor. */
export class Refused extends Error {
  readonly status: number;
  readonly field: string | undefined;

  constructor(status: number, message: string, field?: string) {
    super(message);
    this.status = status;
    this.field = field;
  }
}

export interface Posted {
  /** Whether the answer should be a page, and not JSON. */
  wantsPage: boolean;
  fields: Record<string, unknown>;
}

const readRaw = express.raw({ type: () => true, limit: BODY_LIMIT, inflate: false });

function tooLarge(): Refused {
  return new Refused(413, 'That is more than the 32 kB that a form may send. Go back and shorten the text.');
}

async function readBytes(request: Request & { rawBody?: Buffer }, response: Response): Promise<Buffer> {
  // Cloud Functions has read the body already, with no regard for our limit. Elsewhere, the declared length lets
  // the refusal go out before the upload ends.
  if ((request.rawBody?.length ?? Number(request.get('content-length'))) > BODY_LIMIT) throw tooLarge();
  if (request.rawBody) return request.rawBody;
  const error = await new Promise<{ status?: number } | undefined>((resolve) => readRaw(request, response, resolve));
  if (error?.status === 413) throw tooLarge();
  if (error) throw new Refused(400, 'The request could not be read. Send it whole and uncompressed.');
  return Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
}

function decode(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refused(400, 'The request could not be read. Encode it as UTF-8.');
  }
}

function parseObject(text: string): Record<string, unknown> {
  try {
    const parsed = JSON.parse(text);
    if (parsed && typeof parsed === 'object' && !Array.isArray(parsed)) return parsed;
  } catch {
    // The parser's own message quotes the visitor's text.
  }
  throw new Refused(400, 'The request could not be read. Send a JSON object, or application/x-www-form-urlencoded.');
}

export function isPlainPost(request: Request): boolean {
  return Boolean(request.is('urlencoded')) && request.accepts('html', 'json') !== 'json';
}

export async function readPost(request: Request, response: Response): Promise<Posted> {
  const text = decode(await readBytes(request, response));
  // curl labels JSON as a form unless told otherwise. A real form would have encoded the brace.
  if (request.is('urlencoded') && !text.trimStart().startsWith('{')) {
    return { wantsPage: isPlainPost(request), fields: Object.fromEntries(new URLSearchParams(text)) };
  }
  return { wantsPage: false, fields: parseObject(text) };
}
