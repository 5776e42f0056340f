import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const tempRoot = mkdtempSync(path.join(tmpdir(), 'eacc-test-'));
process.on('exit', () => rmSync(tempRoot, { recursive: true, force: true }));

/** An empty folder that goes when the test file ends. */
export function tempDir() {
  return mkdtempSync(path.join(tempRoot, 'dir-'));
}

/** `files` maps a path to its text, its bytes, or null to delete it. */
export function writeFiles(folder, files) {
  for (const [name, data] of Object.entries(files)) {
    const file = path.join(folder, name);
    if (data === null) rmSync(file, { recursive: true, force: true });
    else {
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, data);
    }
  }
}
