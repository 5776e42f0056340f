import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import * as z from 'zod';
import { UsageError } from '../../../common/errors.ts';
import type { Person, Role } from '../../api/people.ts';
import { openAdminDatabase } from '../database.ts';
import { Refused } from '../refused.ts';
import { type AdminAuth, type AuthSettings, CODE_MINUTES, createAuth } from './auth.ts';

export const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .check(z.email('Type an e-mail address, like dana@example.com.'));

/** It becomes the author of commits, where git allows neither angle brackets nor line breaks. */
export const name = z
  .string()
  .trim()
  .max(80, 'Keep the name to 80 characters.')
  .regex(/^[^<>\p{Cc}]*$/u, 'A name cannot hold < or >.')
  .regex(/^$|[\p{L}\p{N}]/u, 'A name needs a letter in it.');

/** Changes are synchronous, so that two requests cannot each remove "the other" owner. */
export interface Accounts {
  auth: AdminAuth;
  list(): Person[];
  /** Refuses one who has been removed. */
  existing(id: string): Person;
  /** Somebody who is already there is returned as they are. */
  add(person: Omit<Person, 'id'>): Person;
  change(id: string, to: { name: string; role: Role }): Person;
  /** Their sessions end with them. */
  remove(id: string): void;
  /** A new one-time code, which is not mailed. */
  codeFor(email: string): Promise<string>;
  /** Mails the code that is valid, or a new one. An address with no account gets nothing. */
  sendCode(email: string): Promise<unknown>;
  close(): void;
}

export async function openAccounts(dataDir: string, settings: AuthSettings): Promise<Accounts> {
  const database = openAdminDatabase(dataDir, 'accounts.db');
  const auth = await createAuth(database, settings);
  // Of two requests at once, each would make a code, and the second would cancel the first.
  const oneAtATime = pLimit(1);
  const list = (): Person[] =>
    database.prepare('SELECT id, email, name, role FROM user ORDER BY name').all() as Person[];

  function existing(id: string): Person {
    const person = list().find((each) => each.id === id);
    if (!person) throw new Refused(404, 'This person has been removed.');
    return person;
  }

  function refuseLastOwner({ id, name }: Person): void {
    if (list().some((other) => other.role === 'owner' && other.id !== id)) return;
    throw new Refused(409, `${name} is the only owner. Make somebody else an owner first.`);
  }

  return {
    auth,
    list,
    existing,
    add({ email: typed, name, role }) {
      const email = typed.toLowerCase();
      const now = new Date().toISOString();
      database
        .prepare(
          `INSERT INTO user (id, email, name, role, emailVerified, createdAt, updatedAt) VALUES (?, ?, ?, ?, 1, ?, ?)
           ON CONFLICT (email) DO NOTHING`,
        )
        .run([randomUUID(), email, name || email.replace(/@.*/, ''), role, now, now]);
      return list().find((person) => person.email === email) as Person;
    },
    change(id, { name, role }) {
      const person = existing(id);
      if (person.role === 'owner' && role !== 'owner') refuseLastOwner(person);
      database.prepare('UPDATE user SET name = ?, role = ? WHERE id = ?').run([name, role, id]);
      return { ...person, name, role };
    },
    remove(id) {
      const person = existing(id);
      if (person.role === 'owner') refuseLastOwner(person);
      database.prepare('DELETE FROM user WHERE id = ?').run([id]);
    },
    codeFor: (email) => oneAtATime(() => auth.api.createVerificationOTP({ body: { email, type: 'sign-in' } })),
    sendCode: (email) => oneAtATime(() => auth.api.sendVerificationOTP({ body: { email, type: 'sign-in' } })),
    close: () => void database.close(),
  };
}

/** From the terminal, whether or not the admin is running. It can raise a role, and never lowers one. */
export async function invite(
  dataDir: string,
  typed: string,
  asOwner: boolean,
): Promise<{ person: Person; code: string; minutes: number }> {
  const { data: address } = email.safeParse(typed);
  if (!address) throw new UsageError(`"${typed}" is not an e-mail address. Type it like dana@example.com.`);
  const accounts = await openAccounts(dataDir, { secure: false, sendCode() {} });
  try {
    const added = accounts.add({ email: address, name: '', role: 'editor' });
    const person = asOwner ? accounts.change(added.id, { ...added, role: 'owner' }) : added;
    return { person, code: await accounts.codeFor(address), minutes: CODE_MINUTES };
  } finally {
    accounts.close();
  }
}
