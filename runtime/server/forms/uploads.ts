// A post that may carry files. They go to the store as they arrive, so that none is ever whole in memory.
import { on } from 'node:events';
import { finished, Readable } from 'node:stream';
import busboy, { type Busboy, type FileInfo } from 'busboy';
import type { Request, Response } from 'express';
import { withDeadline } from '../../shared/forms/deadline.ts';
import { type FaultCode, fileFields } from '../../shared/forms/field-types.ts';
import { MEGABYTE } from '../../shared/forms/file-limits.ts';
import type { Form, FormField } from '../../shared/forms/form.ts';
import { fromEntries } from '../../shared/forms/values.ts';
import { dateInToronto } from '../../shared/text/time-zones.ts';
import type { Documents } from '../store/documents.ts';
import { AllowanceError, discardFiles, type StoredFile } from '../store/files.ts';
import { STORE_DEADLINE } from '../store/store.ts';
import { errorText, type FormParts } from './parts.ts';
import { FileFault, receiveFile, tidyFileName } from './receive-file.ts';
import { Refused } from './refusal.ts';
import { allFields, bodyLimit, isPlainPost, type Posted, readPost, tooLarge } from './request.ts';

/** More than any form asks for. */
const MOST_FILES = 100;

/** Each file's name is also its question's answer in `fields`. */
export interface PostedWithFiles extends Posted {
  /** By question. They have no owner until `keepFiles`. */
  files: Record<string, StoredFile>;
  /** What was wrong with a file. It is not thrown, so that the caller can give back what was typed. */
  refused?: Refused | undefined;
}

function fileRefusal(code: FaultCode, field: FormField, value: string): Refused {
  const status = code === 'fileTooLarge' || code === 'filesTooLarge' ? 413 : 400;
  return new Refused(status, { code: 'fault', about: { code, field, value }, field: field.name });
}

/** A file takes as long as its sender's line does, so the deadline is for each step. */
function impatient(documents: Documents): Documents {
  return {
    ...documents,
    get: (collection, id) => withDeadline(documents.get(collection, id), STORE_DEADLINE),
    count: (collection, key) => withDeadline(documents.count(collection, key), STORE_DEADLINE),
    transact: (work) => withDeadline(documents.transact(work), STORE_DEADLINE),
  };
}

/** Removes a post's files, unless they were kept. What it cannot remove, the sweep does. */
export async function discardUnkept({ store, log }: FormParts, posted: PostedWithFiles | undefined): Promise<void> {
  await discardFiles(impatient(store.documents), Object.values(posted?.files ?? {})).catch((error: unknown) =>
    log(`A file that was not kept will be removed later: ${errorText(error)}`),
  );
}

function parserFor({ headers }: Request, fieldSize: number): Busboy {
  try {
    return busboy({ headers, defParamCharset: 'utf8', limits: { fieldSize, files: MOST_FILES } });
  } catch {
    throw new Refused(400, { code: 'cutShort' });
  }
}

async function readMultipart(
  parts: FormParts,
  form: Form,
  request: Request & { rawBody?: Buffer },
): Promise<PostedWithFiles> {
  const { store, settings, now, log } = parts;
  const posted: PostedWithFiles = { wantsPage: isPlainPost(request), fields: {}, files: {} };
  const allowance = { name: dateInToronto(new Date(now())), bytes: settings.dailyUploadMegabytes * MEGABYTE };
  const typed = new URLSearchParams();
  const names: Record<string, string> = {};
  const limit = bodyLimit(form);
  const parser = parserFor(request, limit + 1);
  let textSize = 0;

  /** Resolves to the reason, when the file is not taken. */
  async function take(question: string, name: string, stream: Readable): Promise<Refused | undefined> {
    const field = fileFields(form).find((each) => each.name === question);
    if (!field || posted.files[question]) return new Refused(400, { code: 'unaskedFile', about: name });
    const earlier = Object.values(posted.files).reduce((sum, { size }) => sum + size, 0);
    const chunks = stream.iterator({ destroyOnReturn: false });
    try {
      const file = await receiveFile(impatient(store.documents), { name, chunks, earlier, allowance }, now);
      posted.files[question] = file;
      names[question] = file.name;
      return undefined;
    } catch (error) {
      if (error instanceof FileFault) return fileRefusal(error.code, field, name);
      if (stream.errored) throw error;
      names[question] = name;
      if (error instanceof AllowanceError) return new Refused(429, { code: 'noRoomToday' });
      log(`A file (${form.name}) could not be stored: ${errorText(error)}`);
      return new Refused(503, { code: 'notSaved' });
    } finally {
      await chunks.return?.();
    }
  }

  parser.on('field', (name = '', value = '') => {
    textSize += Buffer.byteLength(`${name}=${value}`);
    if (textSize > limit) parser.destroy(tooLarge(limit));
    typed.append(name, value);
  });
  // A file's stream fails with the parser, perhaps before anything reads it. The loop below hears of both.
  parser.on('file', (_name, stream) => stream.on('error', () => {}));
  // After either of these, busboy would carry on.
  parser.on('error', (error: Error) => parser.destroy(error));
  parser.on('filesLimit', () => parser.destroy(new Error('Too many files')));
  const arrivals = on(parser, 'file', { close: ['close'] }) as AsyncIterable<[string, Readable, Partial<FileInfo>]>;
  // Cloud Functions has read the body already.
  const body = request.rawBody ? Readable.from(request.rawBody) : request;
  finished(body, (error) => error && parser.destroy(error));
  body.pipe(parser);

  try {
    for await (const [question, stream, { filename }] of arrivals) {
      if (parser.errored) throw parser.errored;
      // A question that was left empty comes as a file with no name.
      const name = filename && tidyFileName(filename);
      if (name !== undefined && posted.refused) names[question] = name;
      else if (name !== undefined) posted.refused = await take(question, name, stream);
      // A page must give back the answers that follow, so only a program is answered at once.
      if (posted.refused && !posted.wantsPage) break;
      stream.resume();
    }
  } catch (error) {
    await discardUnkept(parts, posted);
    throw error instanceof Refused ? error : new Refused(400, { code: 'cutShort' });
  } finally {
    body.unpipe(parser).resume();
  }
  return withNames(form, { ...posted, fields: fromEntries({ fields: allFields(form) }, typed) }, names);
}

/** Only a file answers a `file` question. */
function withNames(form: Form, posted: PostedWithFiles, names: Record<string, string>): PostedWithFiles {
  const asked = fileFields(form);
  const asText = asked.find(({ name }) => posted.fields[name]);
  return {
    ...posted,
    fields: { ...posted.fields, ...Object.fromEntries(asked.map(({ name }) => [name, names[name] ?? ''])) },
    refused: posted.refused ?? (asText && fileRefusal('notFile', asText, '')),
  };
}

/** `readPost`, for any encoding. Throw its `refused`, keep its `files`, and always end with `discardUnkept`. */
export async function readPostWithFiles(
  parts: FormParts,
  form: Form,
  request: Request,
  response: Response,
): Promise<PostedWithFiles> {
  if (request.is('multipart/form-data')) return readMultipart(parts, form, request);
  return withNames(form, { ...(await readPost(form, request, response)), files: {} }, {});
}
