import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import path from 'node:path';
import { PDF_INDEX_FOLDER } from '../shared/search/pdf-index.ts';
import { HOSTING_FILE, type Hosting } from '../shared/site/hosting.ts';
import { StartupError } from './errors.ts';
import { PRIVATE_FILE, readPrivateFile } from './private-file.ts';
import { previousFolder } from './site-folders.ts';

/** What a server needs from a build even when another serves its pages. Paths start at the site's root. */
export interface SiteTexts {
  /** A small text file, read once for each build. Throws when there is none. */
  read(file: string): string;
  hosting(): Hosting;
}

/** The output folder, read so that a rebuild at any moment goes unnoticed. */
export interface BuiltSite extends SiteTexts {
  /** An open file stays whole even when its build is deleted. The caller closes it. */
  open(file: string): Promise<FileHandle | undefined>;
}

function isMissing(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG'].includes((error as NodeJS.ErrnoException).code ?? '');
}

async function openIfThere(folder: string, file: string): Promise<FileHandle | undefined> {
  try {
    return await open(path.join(folder, file));
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/**
 * A page that was opened before a rebuild still asks for its own scripts and styles. The old search files may hold a
 * PDF that has since been withdrawn, and some disks ignore letter case.
 */
function outlivesItsBuild(file: string): boolean {
  return file.startsWith('/assets/') && !file.toLowerCase().startsWith(PDF_INDEX_FOLDER);
}

export function openBuiltSite(outDir: string): BuiltSite {
  // A build follows a link, and swaps folders where it leads.
  const real = existsSync(outDir) ? realpathSync(outDir) : outDir;
  const previous = previousFolder(real);
  let cache = { id: '', texts: new Map<string, string>() };
  let parsed: { text: string; hosting: Hosting } | undefined;

  /** Which folder holds the site at this instant, and an id that every swap changes. */
  function currentBuild(): { folder: string; id: string } {
    // The output folder is tried again, as a swap can finish between the first two looks.
    for (const folder of [outDir, previous, outDir]) {
      const stats = statSync(folder, { bigint: true, throwIfNoEntry: false });
      if (stats) return { folder, id: `${folder} ${stats.ino} ${stats.ctimeNs}` };
    }
    return { folder: outDir, id: 'none' };
  }

  // In both readers, a miss counts only if no swap happened while looking.
  function read(file: string): string {
    const { folder, id } = currentBuild();
    if (cache.id !== id) cache = { id, texts: new Map() };
    try {
      const text =
        cache.texts.get(file) ??
        (file === PRIVATE_FILE ? readPrivateFile(real) : readFileSync(path.join(folder, file), 'utf8'));
      cache.texts.set(file, text);
      return text;
    } catch (error) {
      if (isMissing(error) && currentBuild().id !== id) return read(file);
      throw error;
    }
  }

  async function openFile(file: string): Promise<FileHandle | undefined> {
    const { folder, id } = currentBuild();
    let handle = await openIfThere(folder, file);
    if (!handle && outlivesItsBuild(file)) handle = await openIfThere(previous, file);
    return handle ?? (currentBuild().id === id ? undefined : openFile(file));
  }

  function hosting(): Hosting {
    const text = read(HOSTING_FILE);
    if (parsed?.text !== text) parsed = { text, hosting: JSON.parse(text) };
    return parsed.hosting;
  }

  try {
    hosting();
  } catch (error) {
    if (!isMissing(error)) throw error;
    throw new StartupError(`There is no built site in ${outDir}. Build it first, or name its folder with --out.`);
  }
  return { read, hosting, open: openFile };
}
