// What was written to a site's folder, and whether it is still so.
import { linkSync, readdirSync, rmdirSync, rmSync, statSync, unlinkSync } from 'node:fs';
import path from 'node:path';
import { eventLoopYielder } from '../../common/async.ts';

/** By path from the site's root: what the file was made from, and its `identityOf` once written. */
export type Manifest = Map<string, { from: string | undefined; as: string }>;

/** Without the change time, which moves with each link. */
export function identityOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return `${stats?.ino}:${stats?.size}:${stats?.mtimeMs}`;
}

/** Renaming or touching the folder changes it. */
export function folderId(folder: string): string {
  const stats = statSync(folder, { bigint: true, throwIfNoEntry: false });
  return `${stats?.ino}:${stats?.ctimeNs}`;
}

/** A link costs no time or space. It fails between two disks. */
export function linked(from: string, to: string): boolean {
  try {
    linkSync(from, to);
    return true;
  } catch {
    return false;
  }
}

/** With the folders that it leaves empty. */
export function removeFile(root: string, file: string): void {
  rmSync(root + file, { force: true });
  try {
    for (let at = path.posix.dirname(file); at !== '/'; at = path.posix.dirname(at)) rmdirSync(root + at);
  } catch {
    // It holds other files.
  }
}

/** Deletes all in `root` that is not as `manifest` says, and gives what is left. */
export async function keepIntact(root: string, manifest: Manifest): Promise<{ files: Manifest; wasEdited: boolean }> {
  const files: Manifest = new Map();
  const giveWay = eventLoopYielder();
  let wasEdited = false;

  async function visit(folder: string): Promise<void> {
    await giveWay();
    const keptBefore = files.size;
    for (const entry of readdirSync(root + folder, { withFileTypes: true })) {
      const file = `${folder}/${entry.name}`;
      if (entry.isDirectory()) {
        await visit(file);
        continue;
      }
      const written = manifest.get(file);
      const identity = written && identityOf(root + file);
      if (written && written.as === identity) files.set(file, written);
      else {
        wasEdited ||= !!written && written.as.split(':')[0] === identity?.split(':')[0];
        unlinkSync(root + file);
      }
    }
    if (folder && files.size === keptBefore) rmdirSync(root + folder);
  }

  await visit('');
  return { files, wasEdited };
}
