// Commands that change content put their files here first, so that the site's own reader judges them beforehand.
import { constants, copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { collections } from '../../templates/collections/index.ts';
import type { Collection } from '../../templates/kit/collection.ts';
import { checkCollection } from '../content/collection-rules.ts';
import { recordFilesOf } from '../content/layout.ts';
import { type LoadedRecord, loadRecord } from '../content/record.ts';
import { type ContentFile, type ContentTree, scanContent } from '../content/tree.ts';
import { PlainError } from '../errors.ts';
import { writeAtomically } from '../files.ts';
import { measurePictures } from '../images/measure.ts';
import { type Problem, shownPath } from '../problems.ts';

export interface Folders {
  contentDir: string;
  cacheDir: string;
}

export interface Review {
  records: LoadedRecord[];
  errors: Problem[];
}

/** Paths are relative to the content folder. */
export interface Stage {
  /** The content folder as it was found. */
  existing: ContentTree;
  /** Refuses a path that is taken. */
  add(file: string, data: string | Uint8Array): void;
  replace(file: ContentFile, data: string): void;
  remove(file: ContentFile): void;
  has(file: string): boolean;
  /** Reads a collection as it will be after `commit`. */
  review(collection: Collection): Promise<Review>;
  commit(): void;
}

/** Staged files come last, so that a clash is reported on the newcomer. */
function overlay(existing: ContentTree, staged: ContentTree, removed: ReadonlySet<ContentFile>): ContentTree {
  const remains = (file: ContentFile): boolean => !removed.has(file) && !staged.find(file.path);
  return {
    files: [...existing.files.filter(remains), ...staged.files],
    find: (file) => staged.find(file) ?? [existing.find(file)].find((found) => found && remains(found)),
    inFolder: (folder) => [...existing.inFolder(folder).filter(remains), ...staged.inFolder(folder)],
    problems: [],
  };
}

/** All or none, and never over a file that has appeared since the folder was read. */
function copyNewFiles(files: readonly ContentFile[], contentDir: string): void {
  const made: string[] = [];
  try {
    for (const file of files) {
      const target = path.join(contentDir, file.path);
      mkdirSync(path.dirname(target), { recursive: true });
      copyFileSync(file.absolute, target, constants.COPYFILE_EXCL);
      made.push(target);
    }
  } catch (failure) {
    for (const target of made) rmSync(target);
    throw failure;
  }
}

function openStage({ contentDir, cacheDir }: Folders, scratch: string): Stage {
  const existing = scanContent(contentDir);
  const staged = new Set<string>();
  const removed = new Set<ContentFile>();

  function write(file: string, data: string | Uint8Array): void {
    writeAtomically(path.join(scratch, file), data);
    staged.add(file);
  }

  return {
    existing,
    add(file, data) {
      if (existing.find(file) || staged.has(file)) {
        throw new PlainError(
          `${shownPath(contentDir, file)} is there already, so nothing was changed. Rename it first.`,
        );
      }
      write(file, data);
    },
    replace: (file, data) => write(file.path, data),
    remove: (file) => removed.add(file),
    has: (file) => staged.has(file),
    async review(collection) {
      const tree = overlay(existing, scanContent(scratch), removed);
      const measurements = await measurePictures(tree.files, cacheDir);
      const library = { tree, measurements, collections: Object.values(collections) };
      const records = recordFilesOf(collection, tree.files).map((place) => loadRecord(place, collection, library));
      const problems = [...records.flatMap((record) => record.problems), ...checkCollection(collection, records)];
      return { records, errors: problems.filter(({ severity }) => severity === 'error') };
    },
    commit() {
      const { files } = scanContent(scratch);
      copyNewFiles(
        files.filter((file) => !existing.find(file.path)),
        contentDir,
      );
      for (const file of files) {
        const old = existing.find(file.path);
        if (old) writeAtomically(old.absolute, readFileSync(file.absolute));
      }
      for (const file of removed) rmSync(file.absolute);
    },
  };
}

/** Whatever `work` has not committed is thrown away. */
export async function withStage<Result>(folders: Folders, work: (stage: Stage) => Promise<Result>): Promise<Result> {
  const scratch = mkdtempSync(path.join(tmpdir(), 'eacc-stage-'));
  try {
    return await work(openStage(folders, scratch));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
