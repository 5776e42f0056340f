import { existsSync } from 'node:fs';
import { chmod, cp, lstat, mkdir, readdir, readlink, realpath, rename, rm, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { withWriteLock } from '../authoring/journal.ts';
import { PlainError } from '../common/errors.ts';
import { checkoutAround, isWithin, withTempFolder } from '../common/files.ts';
import { gitIn, nulSeparated } from '../common/git.ts';
import {
  type Contents,
  copyData,
  copyIfPresent,
  type DataSource,
  ignoreMissing,
  MANIFEST,
  type Manifest,
  UNFINISHED,
  unpackArchive,
  verifyArchive,
  writeArchive,
} from './archive.ts';

/** Packages, builds and earlier backups, in a repository that neither tracks nor ignores them. */
const NOT_SOURCE = ['node_modules/', '/dist/', '/.dist.*', '/.cache/', '*.tar.gz', '*.tgz', `${UNFINISHED}*`];
const KEPT_SETTINGS = /^(remote|branch|user|filter\.lfs)\.|^core\.(autocrlf|eol)\n/;

const git = (cwd: string, ...args: string[]): Promise<string> => gitIn(cwd)(args);

/** The repository that holds the content. One that git cannot read is a failure, and never passes for none. */
async function rootOf(contentDir: string): Promise<string | undefined> {
  const root = checkoutAround(contentDir);
  return root && (await git(contentDir, 'ls-files', '--', '.')) ? root : undefined;
}

/** Through git, since a plain copy can catch a branch without its objects. `head` is what the copied files go with. */
async function copyHistory(root: string, copy: string, head: string): Promise<void> {
  const gitDir = path.join(copy, '.git');
  await git(root, 'clone', '--quiet', '--mirror', '--no-local', '--template=', '--origin=origin', root, gitDir);
  await git(gitDir, 'config', '--remove-section', 'remote.origin');
  await git(gitDir, 'config', 'core.bare', 'false');
  for (const setting of nulSeparated(await git(root, 'config', '--local', '--null', '--list'))) {
    const [name = '', value = 'true'] = setting.split('\n');
    // A remote's address may hold a password.
    if (KEPT_SETTINGS.test(setting))
      await git(copy, 'config', '--add', name, value.replace(/^(https?:\/\/)[^/]*@/, '$1'));
  }
  if (head) await git(copy, 'update-ref', 'HEAD', head);
  if (head) await git(copy, 'read-tree', 'HEAD');
  await mkdir(path.join(gitDir, 'info'), { recursive: true });
  await writeFile(path.join(gitDir, 'info/exclude'), '/data/\n');
  const largeFiles = path.resolve(root, await git(root, 'rev-parse', '--git-common-dir'), 'lfs/objects');
  if (existsSync(largeFiles)) await cp(largeFiles, path.join(gitDir, 'lfs/objects'), { recursive: true });
}

/**
 * Copies the content into `folder` as `content/`, with the repository around it: its history, and every file that is
 * not ignored, committed or not. Nothing under `leftOut` is copied.
 */
async function copyCheckout(typedDir: string, leftOut: string[], folder: string): Promise<Contents> {
  const contentDir = await realpath(typedDir);
  const repository = await rootOf(contentDir);
  const root = repository ?? contentDir;
  const prefix = path.relative(root, contentDir);
  const place = { '': 'content', content: '' }[prefix] ?? 'repository';
  const skipped = [path.join(contentDir, '.git'), path.join(contentDir, '.change.lock')];
  for (const each of leftOut) skipped.push((await realpath(each).catch(ignoreMissing)) ?? each);
  const links: Record<string, string> = {};
  let stamps = new Map<string, string>();

  async function list(): Promise<string[]> {
    const others = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', ...NOT_SOURCE.map((p) => `-x${p}`)];
    const inContent = await readdir(contentDir, { recursive: true, withFileTypes: true }).catch(ignoreMissing);
    // A folder was renamed while it was being read.
    if (!inContent) return list();
    const names = [
      ...inContent.map(({ parentPath, name }) => path.relative(root, path.join(parentPath, name))),
      ...(repository ? nulSeparated(await git(root, ...others)) : []),
    ];
    return [...new Set(names)].filter(
      (name) => !skipped.some((each) => !isWithin(each, root) && isWithin(each, path.join(root, name))),
    );
  }

  /** Brings the copy up to date, and resolves to the commit that is checked out. */
  async function copyChanges(): Promise<string> {
    const seen = new Map<string, string>();
    for (const name of await list()) {
      const [file, inArchive] = [path.join(root, name), path.posix.join(place, name)];
      const stats = await lstat(file).catch(ignoreMissing);
      if (stats?.isSymbolicLink()) links[inArchive] = await readlink(file);
      if (!stats?.isFile()) continue;
      seen.set(inArchive, `${stats.ino} ${stats.size} ${stats.ctimeMs}`);
      if (seen.get(inArchive) === stamps.get(inArchive)) continue;
      await rm(path.join(folder, inArchive), { force: true });
      await copyIfPresent(file, path.join(folder, inArchive));
    }
    for (const name of stamps.keys()) if (!seen.has(name)) await rm(path.join(folder, name), { force: true });
    stamps = seen;
    return repository ? git(root, 'rev-parse', '--revs-only', 'HEAD') : '';
  }

  // Publishing waits only for the second pass, which copies what changed during the first.
  await copyChanges();
  const head = await withWriteLock(contentDir, copyChanges);
  if (repository) await copyHistory(root, path.join(folder, place), head);
  return { content: path.posix.join(place, prefix), links };
}

/** One archive of the content, its repository and the data, safe to make while the site and the admin run. */
export function backUp(file: string, source: DataSource & { contentDir: string }): Promise<Manifest> {
  return writeArchive(file, async (folder) => {
    // The data goes first, so that work which is published meanwhile is in both parts rather than in neither.
    if (existsSync(source.dataDir)) await copyData(source, folder);
    return copyCheckout(source.contentDir, [source.dataDir, source.backupDir], folder);
  });
}

async function makeLinks(folder: string, { links, content = 'content' }: Manifest): Promise<void> {
  const all = Object.entries({ ...links, ...(content !== 'content' && { content }) });
  for (const [name] of all) {
    const link = path.resolve(folder, name);
    if (!isWithin(folder, link)) throw new PlainError(`The backup names ${name}, which is outside its folder.`);
    await mkdir(path.dirname(link), { recursive: true });
  }
  // Every link's folder is real by now, so none can be made through another.
  for (const [name, target] of all) await symlink(target, path.resolve(folder, name));
}

/** Fills an empty or new folder from a backup. A backup that fails its check leaves nothing behind. */
export async function restore(file: string, into: string): Promise<Manifest> {
  if ((await readdir(into).catch(ignoreMissing))?.length) {
    throw new PlainError(`${into} is not empty, and a restore overwrites nothing. Name a new or empty folder.`);
  }
  const manifest = await verifyArchive(file);
  await mkdir(into, { recursive: true });
  return withTempFolder(path.join(await realpath(into), UNFINISHED), async (scratch) => {
    await unpackArchive(file, scratch);
    await rm(path.join(scratch, MANIFEST));
    await mkdir(path.join(scratch, 'data'), { recursive: true });
    for (const name of ['data', 'data/admin']) await chmod(path.join(scratch, name), 0o700).catch(ignoreMissing);
    await makeLinks(scratch, manifest);
    for (const name of await readdir(scratch)) await rename(path.join(scratch, name), path.join(into, name));
    return manifest;
  });
}
