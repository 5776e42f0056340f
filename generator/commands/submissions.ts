import { existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { readStoreSettings } from '../../runtime/server/forms/settings.ts';
import { detailsOf, STATUS_LABELS, staffTime } from '../../runtime/server/staff/details.ts';
import { currentRecords, exportCsv } from '../../runtime/server/staff/export.ts';
import { type Erasure, erase, eraseAddress, heldAbout, recordsBefore } from '../../runtime/server/staff/removal.ts';
import { currentSubscribers } from '../../runtime/server/staff/subscribers.ts';
import { accountsMailedTo } from '../../runtime/server/store/accounts.ts';
import { attendeesOf } from '../../runtime/server/store/bookings.ts';
import { StoreError } from '../../runtime/server/store/documents.ts';
import { SUBSCRIBED } from '../../runtime/server/store/kinds.ts';
import { mailingsTo } from '../../runtime/server/store/mailings.ts';
import { billingContactsAt } from '../../runtime/server/store/member-files.ts';
import { forgetLinksTo } from '../../runtime/server/store/member-links.ts';
import { openStore } from '../../runtime/server/store/open.ts';
import type { Mail } from '../../runtime/server/store/outbox.ts';
import { SPECIFIED_RECORDS } from '../../runtime/server/store/specified-records.ts';
import { copyDatabase } from '../../runtime/server/store/sqlite-backup.ts';
import { databaseFile } from '../../runtime/server/store/sqlite-file.ts';
import type { Store, StoredForm } from '../../runtime/server/store/store.ts';
import { soughtAddress } from '../../runtime/shared/forms/address.ts';
import { countOf } from '../../runtime/shared/text/count.ts';
import { didYouMean } from '../../templates/kit/suggest.ts';
import { PlainError, UsageError } from '../common/errors.ts';
import { columns, dataDir, defineCommand, shared } from './command.ts';

// What each action of the submissions command does with an open store, and what it prints.

const DAY = 24 * 60 * 60 * 1000;
const MOST_MAIL_COUNTED = 1000;
const MOST_MAIL_SHOWN = 20;
const MOST_MAIL_RESENT = 100_000;

function oneOf<Name extends string>(names: readonly Name[], typed: string, noun: string): Name {
  const name = names.find((known) => known === typed);
  if (name) return name;
  const choices = `Type one of: ${names.join(', ')}.`;
  throw new UsageError(typed ? `There is no ${noun} "${typed}". ${didYouMean(typed, names, choices)}` : choices);
}

async function knownKind(store: Store, typed: string): Promise<string> {
  const kinds = (await store.forms()).map(({ kind }) => kind);
  return oneOf(kinds, typed, 'form');
}

/** Control characters go too, as a terminal would obey them. */
function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ');
}

async function formCount(store: Store, { kind, places }: StoredForm): Promise<[string, string]> {
  const count = kind === SUBSCRIBED ? (await currentSubscribers(store)).size : await store.count(kind);
  return [kind, places ? `${count} (${places.confirmed} confirmed, ${places.waiting} waiting)` : String(count)];
}

function mailCount({ length }: Mail[]): string {
  return length < MOST_MAIL_COUNTED ? String(length) : `${length} or more`;
}

async function summarize(store: Store): Promise<void> {
  const counts = await Promise.all((await store.forms()).map((form) => formCount(store, form)));
  const [waiting, refused] = [await store.waitingMail(MOST_MAIL_COUNTED), await store.refusedMail(MOST_MAIL_COUNTED)];
  console.log(`In ${store.name}:`);
  console.log(columns([...counts, ['mail waiting', mailCount(waiting)], ['mail refused', mailCount(refused)]]));
  const delay = waiting.find(({ failure }) => failure)?.failure;
  if (delay) console.log(`\nMail is waiting because of: ${oneLine(delay)}`);
  if (refused.length === 0) return;
  console.log('\nRefused by the mail server, or possibly sent. Mend the cause, then run: submissions resend');
  console.log(columns(refused.slice(0, MOST_MAIL_SHOWN).map((mail) => [mail.id, oneLine(mail.failure ?? '')])));
}

export async function list(store: Store, typed: string): Promise<void> {
  let count = 0;
  for await (const page of currentRecords(store, await knownKind(store, typed))) {
    for (const submission of page) {
      const { kind, receivedAt, place } = submission;
      const details = detailsOf(submission).filter(({ label }) => kind !== SUBSCRIBED || label !== 'Consent');
      const status = place ? [STATUS_LABELS[place.status]] : [];
      console.log([staffTime(receivedAt), ...details.map(({ text }) => oneLine(text)), ...status].join('\t'));
      for (const attendee of submission.booking ? attendeesOf(submission) : []) {
        console.log(['', ...attendee.details.map(({ text }) => oneLine(text))].join('\t'));
      }
    }
    count += page.length;
  }
  console.log(`${countOf(count, 'record')} in ${store.name}.`);
}

async function printCsv(store: Store, typed: string): Promise<void> {
  await pipeline(exportCsv(store, await knownKind(store, typed)), process.stdout, { end: false }).catch(
    (error: NodeJS.ErrnoException) => {
      // A reader such as `head` may stop early.
      if (error.code !== 'EPIPE') throw error;
    },
  );
  const { npm_lifecycle_event: script, npm_config_loglevel: level } = process.env;
  if (script === 'submissions' && level !== 'silent' && !process.stdout.isTTY) {
    console.error(
      'npm printed its own lines above the CSV, so Excel will misread accents. Use: npm run -s submissions',
    );
  }
}

async function remove(store: Store, count: number, dryRun: boolean, run: () => Promise<Erasure>): Promise<void> {
  const what = `${countOf(count, 'record')} from ${store.name}`;
  if (dryRun) return console.log(`Would erase ${what}.`);
  if ((await run()).isScrubbed) return console.log(`Erased ${what}.`);
  throw new PlainError(
    `Removed ${what}, but erased text is still on the disk, because another program is reading the store.\n` +
      'Close that program, or let its backup finish, then run this command again.',
  );
}

async function eraseEmail(store: Store, address: string, dryRun: boolean): Promise<void> {
  if (!dryRun) await forgetLinksTo(store.documents, address);
  const held = [
    ...(await heldAbout(store, address)),
    ...(await mailingsTo(store.documents, soughtAddress(address))),
    ...(await billingContactsAt(store.documents, soughtAddress(address))),
  ];
  const run = (): Promise<Erasure> => eraseAddress(store, address, Date.now());
  const accounts = await accountsMailedTo(store.documents, soughtAddress(address));
  const numbers = accounts.flatMap((account) => account.numbers).join(', ');
  if (numbers) console.log(`Invoices and payments are the association’s accounts, and are kept: ${numbers}.`);
  if (held.length + accounts.length > 0) return remove(store, held.length, dryRun, run);
  // This may be the second run that an unfinished erasure asks for.
  if (!dryRun && !(await store.scrub())) return remove(store, 0, dryRun, run);
  throw new PlainError(`Nothing is stored under "${address}" in ${store.name}. Check the spelling.`);
}

export async function purge(store: Store, days: number, dryRun: boolean): Promise<void> {
  const now = Date.now();
  const refs = await recordsBefore(store, () => now - days * DAY, now);
  await remove(store, refs.length, dryRun, () => erase(store, refs, now));
}

async function resend(store: Store, name: string, dryRun: boolean): Promise<void> {
  // What was possibly sent goes again only by name.
  const chosen = (await store.refusedMail(MOST_MAIL_RESENT)).filter((mail) =>
    name ? mail.id === name : !mail.possiblySent,
  );
  if (name && chosen.length === 0) {
    throw new PlainError(`No refused mail in ${store.name} is named "${name}". See: submissions list`);
  }
  const what = `${countOf(chosen.length, 'message')} again in ${store.name}`;
  if (dryRun) return console.log(`Would queue ${what}.`);
  for (const mail of chosen) await store.resendMail(mail, Date.now());
  console.log(`Queued ${what}, for the server to send.`);
}

const ACTIONS = {
  list: ['[FORM]', 'Counts what is stored and shows refused mail, or shows one form’s records'],
  export: ['FORM', 'Writes CSV to standard output'],
  erase: ['EMAIL', 'Erases everything stored under that address, except invoices'],
  purge: ['DAYS', 'Erases what is older than that, except places at coming events and proof of consent'],
  backup: ['FILE', 'Copies the SQLite store, safely even while it is in use'],
  resend: ['[MAIL]', 'Queues all refused mail again, or the one that list names so'],
} as const;

type Action = keyof typeof ACTIONS;

/** Checks the call before any store is opened. */
function plan(action: Exclude<Action, 'backup'>, operand: string, dryRun: boolean): (store: Store) => Promise<void> {
  switch (action) {
    case 'list':
      return (store) => (operand ? list(store, operand) : summarize(store));
    case 'export':
      return (store) => printCsv(store, operand);
    case 'erase':
      return (store) => eraseEmail(store, operand, dryRun);
    case 'purge':
      if (!/^\d+$/.test(operand)) throw new UsageError(`"${operand}" is not a number of days. Type it like: purge 730`);
      return (store) => purge(store, Number(operand), dryRun);
    case 'resend':
      return (store) => resend(store, operand, dryRun);
  }
}

/** A mistyped folder must not pass for an empty store. */
function existingDatabase(folder: string): string {
  const file = databaseFile(folder);
  if (existsSync(file)) return file;
  throw new PlainError(`There is no ${file}. Name the server’s data folder with --data, or set FORM_STORE=firestore.`);
}

async function backUp(file: string, copy: string, dryRun: boolean): Promise<void> {
  if (existsSync(copy)) throw new PlainError(`${copy} exists already. Name a new file.`);
  if (dryRun) return console.log(`Would copy ${file} to ${copy}.`);
  await copyDatabase(file, copy).catch((error: Error) => {
    throw new PlainError(`No backup was made: ${error.message}. Check that the folder exists and has room.`);
  });
  console.log(`Copied ${file} to ${copy}, and checked the copy.`);
}

function explain(error: unknown): never {
  if (!(error instanceof StoreError)) throw error;
  throw new PlainError(
    `${error.message}. The work is not finished.\n` +
      'Check that the disk has room and that no other program holds the store, then run the command again.',
  );
}

export const command = defineCommand({
  operands: 'ACTION',
  details: [
    'Actions:',
    columns(Object.entries(ACTIONS).map(([action, [operand, help]]) => [`${action} ${operand}`, help])),
    `\nFORM is ${SPECIFIED_RECORDS.map(({ kind }) => kind).join(', ')}, or the name of a file in content/forms.`,
  ].join('\n'),
  options: {
    ...shared('data'),
    'dry-run': { help: 'Say what erase, purge, backup or resend would do, and do nothing' },
  },
  async run(values, [typedAction = '', operand = '', extra]) {
    const action = oneOf(Object.keys(ACTIONS) as Action[], typedAction, 'action');
    const [expected] = ACTIONS[action];
    if (extra !== undefined || (!operand.trim() && !expected.startsWith('['))) {
      throw new UsageError(`Type it like: submissions ${action} ${expected}`);
    }
    const settings = readStoreSettings(process.env);
    const dryRun = values['dry-run'] ?? false;
    if (action === 'backup') {
      if (settings.engine !== 'sqlite') throw new UsageError('backup copies SQLite. Firestore has backups of its own.');
      return backUp(existingDatabase(dataDir(values)), operand, dryRun);
    }

    const work = plan(action, operand, dryRun);
    if (settings.engine === 'sqlite') existingDatabase(dataDir(values));
    const store = await openStore(settings, dataDir(values));
    await work(store)
      .catch(explain)
      .finally(() => store.close());
  },
});
