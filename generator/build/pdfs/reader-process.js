// Reads PDFs in a process of its own. A bad file can hang the parser or fill the memory, so the parser runs in a thread,
// and the main thread watches it and ends it. JavaScript, because Node runs this file as it stands.
import { readFileSync } from 'node:fs';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { readPage } from './read-page.js';

/** @typedef {{ file: string, limits: typeof import('./limits.ts').PDF_LIMITS }} Job */
/** @typedef {import('./read.ts').Reading} Reading */

/** No picture is ever decoded. */
const OPTIONS = { verbosity: 0, isEvalSupported: false, maxImageSize: 0 };

const WATCH_MS = 100;

/** A parser that is stuck but idle uses no processor time, so a step may also last this many times its limit. */
const PATIENCE = 4;

/** The limits are on processor time, so that a busy machine does not turn a sound PDF away. */
function secondsUsed() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** @param {Job} job @param {(pages: number) => void} onStep @returns {Promise<Reading>} */
async function parse({ file, limits }, onStep) {
  const { getDocumentProxy, getResolvedPDFJS } = await import('unpdf');
  const { OPS } = await getResolvedPDFJS();
  let pages = 0;
  try {
    const pdf = await getDocumentProxy(new Uint8Array(readFileSync(file)), OPTIONS);
    pages = pdf.numPages;
    const texts = [];
    const scanned = [];
    while (texts.length < pages && pages <= limits.pages) {
      onStep(pages);
      const page = await pdf.getPage(texts.length + 1);
      const { text, isScan } = await readPage(page, OPS);
      texts.push(isScan ? '' : text);
      if (isScan) scanned.push(texts.length);
      page.cleanup();
    }
    await pdf.loadingTask.destroy();
    return pages > limits.pages ? { pages, fault: 'long' } : { pages, texts, scanned };
  } catch (failure) {
    return { pages, fault: /** @type {Error} */ (failure).name === 'PasswordException' ? 'locked' : 'damaged' };
  }
}

/** @type {Worker | undefined} */
let parser;

const startParser = () => new Worker(new URL(import.meta.url), { stdout: true, stderr: true });

/** @param {Job} job */
function supervise(job) {
  const { stepSeconds, totalSeconds, megabytes } = job.limits;
  const thread = parser ?? startParser();
  parser = thread;
  const [started, memoryBefore] = [secondsUsed(), process.memoryUsage.rss()];
  let [stepped, looks, pages] = [started, 0, 0];

  /** @param {Reading} reading */
  function answer(reading) {
    clearInterval(watch);
    thread.removeAllListeners('message').removeAllListeners('error');
    process.send?.(reading);
  }

  /** @param {Reading['fault']} fault */
  function giveUp(fault) {
    parser = undefined;
    answer({ pages, fault });
    thread.terminate();
  }

  const watch = setInterval(() => {
    const isStuck = ++looks * WATCH_MS > PATIENCE * stepSeconds * 1000;
    const isSlow = isStuck || secondsUsed() > Math.min(stepped + stepSeconds, started + totalSeconds);
    if (isSlow || process.memoryUsage.rss() - memoryBefore > megabytes * 1e6) giveUp('heavy');
  }, WATCH_MS);
  thread.on('error', (failure) => {
    // That is no fault of the PDF's, and must not be cached as one.
    if ('code' in failure && failure.code === 'ERR_MODULE_NOT_FOUND') throw failure;
    giveUp('damaged');
  });
  thread.on('message', (message) => {
    if (typeof message === 'number') [stepped, looks, pages] = [secondsUsed(), 0, message];
    else answer(message);
  });
  thread.postMessage(job);
}

if (isMainThread) {
  // The build may have finished while this file was loading, and the thread would keep the process alive for ever.
  if (!process.connected) process.exit();
  parser = startParser();
  process.on('message', supervise).on('disconnect', () => process.exit());
} else {
  // Node 20 lacks this, and without it pdf.js silently ends a page's drawing at its first font.
  /** @type {ArrayBuffer & { transferToFixedLength?(length: number): ArrayBuffer }} */ (
    ArrayBuffer.prototype
  ).transferToFixedLength ??= function (length) {
    return this.slice(0, length);
  };
  await (await import('unpdf')).getResolvedPDFJS();
  // pdf.js leaves some promises rejected after a fault that it has already reported.
  process.on('unhandledRejection', () => {});
  parentPort?.on('message', async (job) =>
    parentPort?.postMessage(await parse(job, (pages) => parentPort?.postMessage(pages))),
  );
}
