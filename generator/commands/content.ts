// What the commands that read or change the content have in common.
import { existsSync } from 'node:fs';
import { readStoreSettings } from '../../runtime/server/forms/settings.ts';
import { storedKeys } from '../../runtime/server/staff/wording.ts';
import { openStore } from '../../runtime/server/store/open.ts';
import { databaseFile } from '../../runtime/server/store/sqlite-file.ts';
import type { Collection } from '../../templates/kit/collection.ts';
import { site } from '../../templates/site.tsx';
import { openAuthoring } from '../authoring/index.ts';
import type { Authoring, ChangeSet } from '../authoring/types.ts';
import { PlainError } from '../common/errors.ts';
import type { Problem } from '../common/problems.ts';
import { cacheDir, contentDir, dataDir, type SharedValues, today } from './command.ts';

export function openContent(values: SharedValues): Authoring {
  const day = today(values);
  return openAuthoring(site, { contentDir: contentDir(values), cacheDir: cacheDir(values), today: () => day });
}

/** Resolves to the errors that kept the changes from being made, or in a dry run would. */
export async function applyChanges(content: Authoring, changes: ChangeSet, dryRun = false): Promise<Problem[]> {
  const { conflicts, errors } = await (dryRun ? content.review(changes) : content.apply(changes));
  if (conflicts[0]) throw new PlainError(`${conflicts[0]} has just been changed by somebody else. Try again.`);
  return errors;
}

/** As far as this computer can tell: the store is the one that the submissions command would open. */
export async function keysInStore({ storedAs }: Collection): Promise<string[]> {
  if (!storedAs) return [];
  const [settings, folder] = [readStoreSettings(process.env), dataDir({})];
  if (settings.engine === 'sqlite' && !existsSync(databaseFile(folder))) return [];
  const store = await openStore(settings, folder);
  return storedKeys(store, storedAs).finally(() => store.close());
}
