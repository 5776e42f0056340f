import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import Database from 'libsql';

/** A folder of its own, so that the public server can be kept out of it. */
export function adminFolder(dataDir: string): string {
  const folder = path.join(dataDir, 'admin');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

/** Readable by its owner alone. */
export function openAdminDatabase(dataDir: string, name: string): Database.Database {
  const file = path.join(adminFolder(dataDir), name);
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  const database = new Database(file);
  database.exec('PRAGMA busy_timeout = 2000; PRAGMA foreign_keys = ON;');
  return database;
}
