// Loads a CommonJS file with V8's bytecode from an earlier run. Node 22 can do this by itself; Node 20 cannot.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';

const SEAL_BYTES = 32;

/**
 * V8 checks only the length of the source, and trusts the bytecode: stale or damaged, it would run all the same.
 * @param {Buffer} source @param {Buffer} bytecode
 * @returns {Buffer}
 */
function sealOf(source, bytecode) {
  return createHash('sha256').update(source).update(bytecode).digest();
}

/** @param {string} cacheFile @param {Buffer} source @returns {Buffer | undefined} */
function readBytecode(cacheFile, source) {
  try {
    const saved = readFileSync(cacheFile);
    const bytecode = saved.subarray(SEAL_BYTES);
    return sealOf(source, bytecode).equals(saved.subarray(0, SEAL_BYTES)) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Call `save` after the work, so that the bytecode holds every function that it used.
 * @param {string} file @param {string} cacheFile
 * @returns {{ exports: unknown, save(): void }}
 */
export function requireWithBytecode(file, cacheFile) {
  const source = readFileSync(file);
  const cachedData = readBytecode(cacheFile, source);
  const script = new Script(`(function (module, require, __dirname) {${source}\n})`, { filename: file, cachedData });
  const module = { exports: {} };
  script.runInThisContext()(module, createRequire(file), path.dirname(file));

  function save() {
    if (cachedData && !script.cachedDataRejected) return;
    const bytecode = script.createCachedData();
    try {
      writeFileSync(cacheFile, Buffer.concat([sealOf(source, bytecode), bytecode]));
    } catch {
      // A read-only install only starts more slowly.
    }
  }

  return { exports: module.exports, save };
}
