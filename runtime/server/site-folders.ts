// A build is written to the "next" folder and swapped in by two renames: out to "previous", then "next" to out.
import path from 'node:path';

export function sibling(outDir: string, suffix: string): string {
  return path.join(path.dirname(outDir), `.${path.basename(outDir)}.${suffix}`);
}

export function nextFolder(outDir: string): string {
  return sibling(outDir, 'next');
}

/** Holds the whole site between the two renames, and afterwards only the scripts and styles that left with it. */
export function previousFolder(outDir: string): string {
  return sibling(outDir, 'previous');
}
