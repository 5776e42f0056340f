// Loads the compiled program with the bytecode that V8 made of it last time, which Node 20 does not keep by itself.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';

/** V8 checks only the source's length, and crashes on damaged bytecode. @param {Buffer} source @param {Buffer} code */
function checksumOf(source, code) {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32BE(crc32(code, crc32(source)));
  return checksum;
}

/** @param {string} file @param {Buffer} source @returns {Buffer | undefined} */
function readCode(file, source) {
  try {
    const saved = readFileSync(file);
    return checksumOf(source, saved.subarray(4)).equals(saved.subarray(0, 4)) ? saved.subarray(4) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Call `keep` once the program has done its work, so that the functions which it ran are included.
 * @param {string} program @param {string} codeFile
 * @returns {{ exports: unknown, keep(): void }}
 */
export function loadWithCodeCache(program, codeFile) {
  const source = readFileSync(program);
  const cachedData = readCode(codeFile, source);
  const wrapped = `(function (module, exports, require, __dirname) {${source}\n})`;
  const script = new Script(wrapped, { filename: program, cachedData });
  const module = { exports: {} };
  script.runInThisContext()(module, module.exports, createRequire(program), path.dirname(program));
  function keep() {
    if (cachedData && !script.cachedDataRejected) return;
    const [code, partial] = [script.createCachedData(), `${codeFile}.${process.pid}`];
    try {
      writeFileSync(partial, Buffer.concat([checksumOf(source, code), code]));
      renameSync(partial, codeFile);
    } catch {
      // A service may be forbidden to write here. It only starts a little later.
    }
  }
  return { exports: module.exports, keep };
}
