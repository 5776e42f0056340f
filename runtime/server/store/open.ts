import { StartupError } from '../errors.ts';
import { openFirestoreStore } from './firestore.ts';
import { openSqliteStore } from './sqlite.ts';
import { databaseFile } from './sqlite-file.ts';
import type { Store } from './store.ts';

export type StoreSettings = { engine: 'sqlite' } | { engine: 'firestore'; projectId: string | undefined };

export async function openStore(settings: StoreSettings, dataDir: string): Promise<Store> {
  if (settings.engine === 'firestore') {
    if (settings.projectId) return openFirestoreStore(settings.projectId);
    throw new StartupError('FORM_STORE=firestore needs a project. Set GOOGLE_CLOUD_PROJECT to its id.');
  }
  const file = databaseFile(dataDir);
  return openSqliteStore(file).catch((error: Error) => {
    throw new StartupError(
      `${file} cannot be opened: ${error.message}.\n` +
        'Check that this user may write to the folder, name another with --data, or restore a backup.',
    );
  });
}
