// Tells whether files have changed without reading them. JavaScript, because the launcher needs it.
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';

/**
 * The change time is there because copying a file over another can keep its size and modification time.
 * @param {Pick<import('node:fs').Stats, 'size' | 'mtimeMs' | 'ctimeMs'> | undefined} stats
 * @returns {string}
 */
export function stampOf(stats) {
  return stats ? `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : 'missing';
}

/** How long a file's times may stand still: on a disk that keeps whole seconds, and on one that keeps fractions. */
const TICK_MS = { coarse: 2000, fine: 50 };

/**
 * A file can change twice within one tick of its disk's clock, so one that has only just changed has no stamp.
 * @param {import('node:fs').Stats} stats
 * @returns {string | undefined}
 */
export function settledStampOf(stats) {
  const isCoarse = stats.mtimeMs % 1000 === 0 || stats.ctimeMs % 1000 === 0;
  return Date.now() - stats.ctimeMs > TICK_MS[isCoarse ? 'coarse' : 'fine'] ? stampOf(stats) : undefined;
}

/** @param {string} root @param {string} file @returns {import('node:fs').Stats | undefined} */
function statAt(root, file) {
  return statSync(path.resolve(root, file), { throwIfNoEntry: false });
}

/** @param {string} json @returns {string} */
function withChecksum(json) {
  return `${createHash('sha256').update(json).digest('hex')}\n${json}`;
}

/** File times can lag the clock by a tick. */
const CLOCK_TICK_MS = 20;

/**
 * The text of a file that holds `value` for as long as `inputs` stay as they are. An input that was saved after
 * the work began may have been read before that save, so it never counts as unchanged.
 * @param {unknown} value @param {string} root @param {string[]} inputs @param {number} beganAt
 * @returns {string}
 */
export function stamped(value, root, inputs, beganAt) {
  const stamps = inputs.map((file) => {
    const stats = statAt(root, file);
    return [file, stats && stats.ctimeMs < beganAt - CLOCK_TICK_MS ? stampOf(stats) : 'unsure'];
  });
  return withChecksum(JSON.stringify({ value, stamps }));
}

/**
 * The value in a file written with `stamped`, or undefined if the file is damaged or an input has changed.
 * @param {string} file @param {string} root
 * @returns {unknown}
 */
export function readIfFresh(file, root) {
  try {
    const text = readFileSync(file, 'utf8');
    const json = text.slice(text.indexOf('\n') + 1);
    if (withChecksum(json) !== text) return undefined;
    /** @type {{ value: unknown, stamps: [string, string][] }} */
    const { value, stamps } = JSON.parse(json);
    return stamps.every(([input, stamp]) => stampOf(statAt(root, input)) === stamp) ? value : undefined;
  } catch {
    return undefined;
  }
}
