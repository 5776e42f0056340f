import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import type { FileInfo, Upload, UploadLimits } from '../../../api/records.ts';
import { askForSession, CallError, call, withQuery } from '../../client/call.ts';
import { Observable } from '../../client/Observable.ts';

/** A connection that has gone quiet, as a phone's does in a lift, never reports an error. */
const STALLED_MS = 60_000;

async function hashOf(file: File): Promise<string> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new CallError(400, { message: 'This file could not be read. Choose it again.' });
  });
  // A browser offers its own SHA-256 only over HTTPS, which an admin on the office's network may lack.
  return bytesToHex(sha256(new Uint8Array(bytes)));
}

/** Not `fetch`, which says nothing of an upload's progress. */
function put(file: File, hash: string, onProgress: (share: number) => void, signal: AbortSignal): Promise<Upload> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    let timer = setTimeout(() => request.abort(), STALLED_MS);
    request.upload.onprogress = ({ loaded, total }) => {
      clearTimeout(timer);
      // Once it is all there, the server may take a while over it.
      timer = setTimeout(() => request.abort(), loaded < total ? STALLED_MS : 5 * STALLED_MS);
      onProgress(loaded / total);
    };
    request.onloadend = () => {
      clearTimeout(timer);
      const { status, response } = request;
      if (status === 401) askForSession();
      if (status === 200 && response) resolve(response);
      else if (response?.message) reject(new CallError(status, response));
      else if (status === 413) reject(new CallError(status, { message: 'The server takes no file as large as this.' }));
      else reject(new CallError(0, { message: 'The connection was lost.' }));
    };
    signal.addEventListener('abort', () => request.abort());
    request.open('PUT', withQuery('/api/uploads', { hash, name: file.name }));
    request.responseType = 'json';
    request.setRequestHeader('content-type', 'application/octet-stream');
    request.send(file);
  });
}

/** Sends a file, unless the server has it already. */
async function send(file: File, onProgress: (share: number) => void, signal: AbortSignal): Promise<Upload> {
  const hash = await hashOf(file);
  const [known] = await call('POST /api/uploads/known', { files: [{ hash, name: file.name }] });
  signal.throwIfAborted();
  return known ?? put(file, hash, onProgress, signal);
}

const AT_ONCE = 3;

export interface Sending {
  /** Rises in the order in which the files were given. */
  id: number;
  file: File;
  /** An `interrupted` file can be sent again, and a `refused` one would only be refused again. */
  state: 'waiting' | 'sending' | 'done' | 'interrupted' | 'refused';
  /** From 0 to 1. */
  share: number;
  message?: string | undefined;
}

export interface Receiver {
  /** With none, both kinds are taken. */
  kind?: FileInfo['kind'] | undefined;
  /** How many more files the record may have. */
  room?: number | undefined;
  /** It may answer with why the file is left out after all. */
  onArrive(upload: Upload, sending: Sending): string | undefined;
  onGiveUp?(sending: Sending): unknown;
}

export function megabytes(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1000)} kB` : `${Number((bytes / 1e6).toFixed(1))} MB`;
}

const isUnfinished = ({ state }: Sending): boolean => state !== 'done' && state !== 'refused';

let lastId = 0;

/** Sends files a few at a time. Each stands alone, so one that fails costs the others nothing. */
export class UploadQueue extends Observable {
  all: readonly Sending[] = [];
  receiver: Receiver;
  readonly #limits: UploadLimits;
  readonly #running = new Map<number, { stop: AbortController; ended: Promise<void> }>();

  constructor(limits: UploadLimits, receiver: Receiver) {
    super();
    this.#limits = limits;
    this.receiver = receiver;
  }

  kindOf({ name }: File): FileInfo['kind'] | undefined {
    const hasOne = (endings: string[]): boolean => endings.some((ending) => name.toLowerCase().endsWith(ending));
    if (hasOne(this.#limits.imageEndings)) return 'image';
    return hasOne(this.#limits.documentEndings) ? 'document' : undefined;
  }

  add(files: readonly File[]): Sending[] {
    const unfinished = this.all.filter(isUnfinished);
    let room = (this.receiver.room ?? Number.POSITIVE_INFINITY) - unfinished.length;
    const full = `There is room for ${this.#limits.filesPerRecord} files here. Start another for the rest.`;
    const added = files.map((file): Sending => {
      const message = this.#faultOf(file) ?? (room-- > 0 ? undefined : full);
      return { id: ++lastId, file, share: 0, state: message ? 'refused' : 'waiting', message };
    });
    this.all = [...(unfinished.length > 0 ? this.all : []), ...added];
    for (const sending of added) if (sending.message) queueMicrotask(() => this.receiver.onGiveUp?.(sending));
    this.#advance();
    return added;
  }

  retry = (): void => {
    this.all = this.all.map((each) => (each.state === 'interrupted' ? { ...each, state: 'waiting', share: 0 } : each));
    this.#advance();
  };

  unfinished(): string[] {
    return this.all.filter(isUnfinished).map(({ file }) => file.name);
  }

  /** Sends all that is left, and rejects if any of that does not get there. */
  async finish(): Promise<void> {
    const left = new Set(this.all.filter(isUnfinished).map(({ id }) => id));
    this.retry();
    while (this.#running.size > 0) await Promise.all([...this.#running.values()].map(({ ended }) => ended));
    const [first, ...others] = this.all.filter(({ id, state }) => left.has(id) && state !== 'done');
    const names =
      others.length > 0 ? `${first?.file.name} and ${countOf(others.length, 'other file')}` : first?.file.name;
    if (first) throw new Error(`${names} could not be added. ${first.message}`);
  }

  /** Stops whatever has not arrived, and clears the list. */
  clear = (): void => {
    const unfinished = this.all.filter(({ state }) => state !== 'done');
    this.all = [];
    for (const { stop } of this.#running.values()) stop.abort();
    for (const sending of unfinished) this.receiver.onGiveUp?.(sending);
    this.#advance();
  };

  #faultOf(file: File): string | undefined {
    const { imageBytes, documentBytes, documentEndings } = this.#limits;
    const [kind, wanted] = [this.kindOf(file), this.receiver.kind];
    const endings = documentEndings.join(', ');
    if (wanted === 'image' && kind !== wanted) return 'This is not a photo.';
    if (wanted === 'document' && kind !== wanted)
      return `This is not a document. Save it as a PDF, or as one of: ${endings}.`;
    if (!kind) return `This kind of file cannot go on the site. Use a photo, or one of: ${endings}.`;
    const limit = kind === 'image' ? imageBytes : documentBytes;
    return file.size > limit ? `It is ${megabytes(file.size)}, and the limit is ${megabytes(limit)}.` : undefined;
  }

  #update(id: number, news: Partial<Sending>): void {
    this.all = this.all.map((each) => (each.id === id ? { ...each, ...news } : each));
    this.notify();
  }

  #advance(): void {
    const next = this.all.filter(({ state }) => state === 'waiting').slice(0, AT_ONCE - this.#running.size);
    for (const sending of next) {
      const stop = new AbortController();
      this.#running.set(sending.id, { stop, ended: this.#send(sending, stop.signal) });
    }
    this.notify();
  }

  async #send(sending: Sending, signal: AbortSignal): Promise<void> {
    const { id, file } = sending;
    this.#update(id, { state: 'sending', message: undefined });
    try {
      const upload = await send(file, (share) => this.#update(id, { share }), signal);
      const message = this.receiver.onArrive(upload, sending);
      this.#update(id, { state: message ? 'refused' : 'done', share: 1, message });
    } catch (failure) {
      const { status = 0, message } = failure as CallError;
      const isRefusal = status >= 400 && status < 500 && ![401, 408, 429].includes(status);
      this.#update(id, { state: isRefusal ? 'refused' : 'interrupted', message });
      if (isRefusal) this.receiver.onGiveUp?.(sending);
    }
    this.#running.delete(id);
    this.#advance();
  }
}
