import express, { type Request, type Response } from 'express';
import { controlOf, limitOf } from '../../shared/forms/field-types.ts';
import type { Form, FormField } from '../../shared/forms/form.ts';
import { fromEntries } from '../../shared/forms/values.ts';
import { partyFields } from '../../words/party.ts';
import { Refused } from './refusal.ts';

const SMALLEST_LIMIT = 32 * 1024;
/** A character of Inuktitut or Chinese is three bytes, and form encoding writes each byte as three. */
const BYTES_PER_CHARACTER = 9;
/** For the id, the honeypot and the like. */
const SPARE_BYTES = 1024;

export interface Posted {
  /** Whether the answer should be a page, and not JSON. */
  wantsPage: boolean;
  fields: Record<string, unknown>;
}

type Answered = Pick<Form, 'fields' | 'party'>;

/** With those of the largest party. */
export function allFields({ fields, party }: Answered): FormField[] {
  return [...fields, ...(party ? partyFields(party, party.most, 'en') : [])];
}

/** Room for every field at its limit, in any language and either encoding. */
export function bodyLimit(form: Answered): number {
  const sizes = allFields(form).map((field) => {
    const mentions = controlOf(field) === 'ticks' ? (field.choices?.length ?? 1) : 1;
    return limitOf(field) * BYTES_PER_CHARACTER + mentions * `&${field.name}=`.length;
  });
  return Math.max(
    SMALLEST_LIMIT,
    sizes.reduce((sum, size) => sum + size, SPARE_BYTES),
  );
}

export function tooLarge(limit: number): Refused {
  return new Refused(413, { code: 'tooLarge', about: Math.floor(limit / 1024) });
}

async function readBytes(request: Request & { rawBody?: Buffer }, response: Response, limit: number): Promise<Buffer> {
  // Cloud Functions has read the body already, with no regard for our limit. Elsewhere, the declared length lets
  // the refusal go out before the upload ends.
  if ((request.rawBody?.length ?? Number(request.get('content-length'))) > limit) throw tooLarge(limit);
  if (request.rawBody) return request.rawBody;
  const readRaw = express.raw({ type: () => true, limit, inflate: false });
  const error = await new Promise<{ status?: number } | undefined>((resolve) => readRaw(request, response, resolve));
  if (error?.status === 413) throw tooLarge(limit);
  if (error) throw new Refused(400, { code: 'cutShort' });
  return Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
}

function decode(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refused(400, { code: 'notUtf8' });
  }
}

function parseObject(text: string): Record<string, unknown> {
  try {
    const parsed = JSON.parse(text);
    if (parsed && typeof parsed === 'object' && !Array.isArray(parsed)) return parsed;
  } catch {
    // The parser's own message quotes the visitor's text.
  }
  throw new Refused(400, { code: 'notObject' });
}

export function isPlainPost(request: Request): boolean {
  // Programs send files this way too, so a page is only for a browser, which asks for one.
  if (request.is('multipart/form-data')) return request.accepts('json', 'html') === 'html';
  return Boolean(request.is('urlencoded')) && request.accepts('html', 'json') !== 'json';
}

export async function readPost(form: Answered, request: Request, response: Response): Promise<Posted> {
  const text = decode(await readBytes(request, response, bodyLimit(form)));
  // curl labels JSON as a form unless told otherwise. A real form would have encoded the brace.
  if (request.is('urlencoded') && !text.trimStart().startsWith('{')) {
    return {
      wantsPage: isPlainPost(request),
      fields: fromEntries({ fields: allFields(form) }, new URLSearchParams(text)),
    };
  }
  return { wantsPage: false, fields: parseObject(text) };
}
