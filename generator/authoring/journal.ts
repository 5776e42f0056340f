// Writes several files as one. Each new file and a copy of each old one is first put in a hidden folder, which is
// inside the content folder so that a rename moves it into place. From the moment the journal is there the change
// counts as made, and whoever finds the journal finishes it.

import {
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { withLock } from '../common/lock.ts';
import type { LastStep, Settle } from './types.ts';

/** One writer at a time, in any process. */
export function withWriteLock<Result>(root: string, work: () => Promise<Result>): Promise<Result> {
  const busy = 'Another program is changing the content, so nothing was changed.';
  return withLock(path.join(root, '.change.lock'), busy, work);
}

const FOLDER = '.change';

/** `path` is relative to the content folder, as it is spelled on disk. With no source, the file is removed. */
export interface Step {
  path: string;
  source: { text: string } | { absolute: string } | null;
}

interface Journal {
  steps: { path: string; removes: boolean }[];
  /** Whether a last step was asked for, and what it is to be told. */
  last?: { note: unknown } | undefined;
}

function placesIn(root: string): Record<'folder' | 'doing' | 'undoing', string> {
  const folder = path.join(root, FOLDER);
  return { folder, doing: path.join(folder, 'doing.json'), undoing: path.join(folder, 'undoing.json') };
}

function flush(file: string): void {
  const descriptor = openSync(file, 'r+');
  fsyncSync(descriptor);
  closeSync(descriptor);
}

function put(file: string, source: NonNullable<Step['source']>): void {
  if ('text' in source) writeFileSync(file, source.text);
  else copyFileSync(source.absolute, file, constants.COPYFILE_FICLONE);
}

function place(staged: string, target: string): void {
  mkdirSync(path.dirname(target), { recursive: true });
  renameSync(staged, target);
}

function remove(root: string, target: string): void {
  if (existsSync(target)) rmSync(target);
  let folder = path.dirname(target);
  for (; folder !== root && existsSync(folder) && readdirSync(folder).length === 0; folder = path.dirname(folder)) {
    rmdirSync(folder);
  }
}

function isAsFound(target: string, old: string): boolean {
  return existsSync(target) ? existsSync(old) && readFileSync(target).equals(readFileSync(old)) : !existsSync(old);
}

/** After a kill, a file that somebody has changed since is left as they made it. */
function goForward(root: string, { steps }: Journal, afterKill: boolean): void {
  for (const [index, step] of steps.entries()) {
    const [target, staged] = [path.join(root, step.path), path.join(root, FOLDER, String(index))];
    if (afterKill && !isAsFound(target, `${staged}.old`)) continue;
    if (step.removes) remove(root, target);
    else if (existsSync(staged)) place(staged, target);
  }
}

function goBack(root: string, { steps }: Journal): void {
  for (const [index, step] of steps.entries()) {
    const [target, staged] = [path.join(root, step.path), path.join(root, FOLDER, String(index))];
    if (existsSync(staged)) continue;
    if (!existsSync(`${staged}.old`)) remove(root, target);
    else {
      put(`${staged}.back`, { absolute: `${staged}.old` });
      place(`${staged}.back`, target);
    }
  }
}

/** The journal goes first, so that a kill cannot leave it without the files that it speaks of. */
function close(root: string): void {
  const { folder, doing, undoing } = placesIn(root);
  for (const each of [doing, undoing, folder]) rmSync(each, { recursive: true, force: true });
}

function open(root: string, steps: readonly Step[], last: Journal['last']): Journal {
  const { folder, doing } = placesIn(root);
  mkdirSync(folder);
  writeFileSync(path.join(folder, '.gitignore'), '*\n');
  for (const [index, { path: file, source }] of steps.entries()) {
    const [target, staged] = [path.join(root, file), path.join(folder, String(index))];
    if (existsSync(target)) put(`${staged}.old`, { absolute: target });
    if (!source) continue;
    put(staged, source);
    flush(staged);
  }
  const journal = { steps: steps.map(({ path, source }) => ({ path, removes: !source })), last };
  writeFileSync(`${doing}.next`, JSON.stringify(journal));
  flush(`${doing}.next`);
  renameSync(`${doing}.next`, doing);
  return journal;
}

/** Call it while holding the lock, and after `finishInterrupted`. */
export async function writeTogether(root: string, steps: readonly Step[], last?: LastStep): Promise<void> {
  const paths = steps.map((step) => step.path);
  if (last?.around) return last.around(paths, (settle) => writeTogether(root, steps, { settle, note: last.note }));
  const { doing, undoing } = placesIn(root);
  let journal: Journal | undefined;
  try {
    journal = open(root, steps, last && { note: last.note });
    goForward(root, journal, false);
    await last?.settle(paths, last.note);
  } catch (failure) {
    if (journal) {
      renameSync(doing, undoing);
      goBack(root, journal);
    }
    close(root);
    throw failure;
  }
  close(root);
}

export function wasInterrupted(root: string): boolean {
  return existsSync(placesIn(root).folder);
}

/** With `keepUnsettled`, the files are finished, but a last step that is still owed is left for whoever can take it. */
export async function finishInterrupted(root: string, settle?: Settle, keepUnsettled = false): Promise<void> {
  const { doing, undoing } = placesIn(root);
  const read = (file: string): Journal | undefined =>
    existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  const [journal, abandoned] = [read(doing), read(undoing)];
  const paths = journal?.steps.map((step) => step.path) ?? [];
  if (abandoned) goBack(root, abandoned);
  if (journal) goForward(root, journal, true);
  if (journal?.last && settle) await settle(paths, journal.last.note);
  else if (journal?.last && keepUnsettled) return;
  close(root);
}

/** For a command that only reads the content, which must not see half of a change. */
export async function makeWhole(root: string): Promise<void> {
  if (wasInterrupted(root)) await withWriteLock(root, () => finishInterrupted(root, undefined, true));
}
