// Tells whether files have changed without reading them. JavaScript, because the launcher needs it.
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';

/**
 * The change time is there because copying a file over another can keep its size and modification time.
 * @param {import('node:fs').Stats | undefined} stats
 * @returns {string}
 */
export function stampOf(stats) {
  return stats ? `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : 'missing';
}

/** @param {string} root @param {string} file @returns {string} */
function stampAt(root, file) {
  return stampOf(statSync(path.resolve(root, file), { throwIfNoEntry: false }));
}

/**
 * The text of a file that holds `value` for as long as `inputs` stay as they are.
 * @param {unknown} value @param {string} root @param {string[]} inputs
 * @returns {string}
 */
export function stamped(value, root, inputs) {
  return JSON.stringify({ value, stamps: inputs.map((file) => [file, stampAt(root, file)]) });
}

/**
 * The value in a file written with `stamped`, or undefined if the file is unusable or an input has changed.
 * @param {string} file @param {string} root
 * @returns {unknown}
 */
export function readIfFresh(file, root) {
  try {
    /** @type {{ value: unknown, stamps: [string, string][] }} */
    const { value, stamps } = JSON.parse(readFileSync(file, 'utf8'));
    return stamps.every(([input, stamp]) => stampAt(root, input) === stamp) ? value : undefined;
  } catch {
    return undefined;
  }
}
