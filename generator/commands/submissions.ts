import { existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { readStoreSettings } from '../../runtime/server/forms/settings.ts';
import { officeTime } from '../../runtime/server/staff/details.ts';
import { currentRecords, exportCsv } from '../../runtime/server/staff/export.ts';
import { recordsBefore, recordsOf } from '../../runtime/server/staff/removal.ts';
import { openStore } from '../../runtime/server/store/open.ts';
import { backUpDatabase, databaseFile } from '../../runtime/server/store/sqlite-file.ts';
import type { Store, Submission } from '../../runtime/server/store/store.ts';
import { FORM_NAMES, FORMS, type FormName } from '../../runtime/shared/forms/definitions.ts';
import { countOf } from '../../runtime/shared/text/count.ts';
import { didYouMean } from '../../templates/kit/suggest.ts';
import { PlainError, UsageError } from '../errors.ts';
import { columns, defineCommand } from './command.ts';
import { dataDir, dataOption } from './options.ts';

const DAY = 24 * 60 * 60 * 1000;
const MOST_MAIL_COUNTED = 1000;

const ACTIONS = {
  list: ['[FORM]', 'Counts what is stored, or shows one form’s records'],
  export: ['FORM', 'Writes CSV to standard output'],
  erase: ['EMAIL', 'Erases everything stored under that address'],
  purge: ['DAYS', 'Erases what is older than that, except for current subscribers'],
  backup: ['FILE', 'Copies the SQLite store, safely even while it is in use'],
} as const;

type Action = keyof typeof ACTIONS;

function oneOf<Name extends string>(names: readonly Name[], typed: string, noun: string): Name {
  const name = names.find((known) => known === typed);
  if (name) return name;
  const choices = `Type one of: ${names.join(', ')}.`;
  throw new UsageError(typed ? `There is no ${noun} "${typed}". ${didYouMean(typed, names, choices)}` : choices);
}

async function summarize(store: Store): Promise<void> {
  const counts = FORM_NAMES.map(async (form) => [form, String((await currentRecords(store, form)).length)] as const);
  const waiting = (await store.waitingMail(MOST_MAIL_COUNTED)).length;
  const mail = ['mail waiting', waiting < MOST_MAIL_COUNTED ? String(waiting) : `${waiting} or more`] as const;
  console.log(columns([...(await Promise.all(counts)), mail]));
}

async function list(store: Store, form: FormName): Promise<void> {
  const submissions = await currentRecords(store, form);
  for (const { receivedAt, record } of submissions) {
    const values = FORMS[form].fields.map((field) => (record[field.storedAs ?? field.name] ?? '').replace(/\s+/g, ' '));
    console.log([officeTime(receivedAt), ...values].join('\t'));
  }
  console.log(`${countOf(submissions.length, 'record')}.`);
}

async function printCsv(store: Store, form: FormName): Promise<void> {
  await pipeline([await exportCsv(store, form)], process.stdout, { end: false }).catch(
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

async function remove(store: Store, submissions: Submission[], dryRun: boolean): Promise<void> {
  if (!dryRun) await store.remove(submissions);
  console.log(`${dryRun ? 'Would erase' : 'Erased'} ${countOf(submissions.length, 'record')}.`);
}

/** Checks the call before any store is opened. */
function plan(action: Exclude<Action, 'backup'>, operand: string, dryRun: boolean): (store: Store) => Promise<void> {
  if (action === 'erase') {
    return async (store) => {
      const submissions = await recordsOf(store, operand);
      if (submissions.length === 0) throw new PlainError(`Nothing is stored under "${operand}". Check the spelling.`);
      await remove(store, submissions, dryRun);
    };
  }
  if (action === 'purge') {
    if (!/^\d+$/.test(operand)) throw new UsageError(`"${operand}" is not a number of days. Type it like: purge 730`);
    return async (store) => remove(store, await recordsBefore(store, Date.now() - Number(operand) * DAY), dryRun);
  }
  if (!operand) return summarize;
  const form = oneOf(FORM_NAMES, operand, 'form');
  return (store) => (action === 'list' ? list(store, form) : printCsv(store, form));
}

/** A mistyped folder must not pass for an empty store. */
function existingDatabase(folder: string): string {
  const file = databaseFile(folder);
  if (existsSync(file)) return file;
  throw new PlainError(`There is no ${file}. Name the server’s data folder with --data, or set FORM_STORE=firestore.`);
}

async function backUp(file: string, copy: string): Promise<void> {
  if (existsSync(copy)) throw new PlainError(`${copy} exists already. Name a new file.`);
  await backUpDatabase(file, copy).catch((error: Error) => {
    throw new PlainError(`No backup was made: ${error.message}. Check that the folder exists and has room.`);
  });
  console.log(`Copied the store to ${copy}.`);
}

export const command = defineCommand({
  operands: 'ACTION',
  details: [
    'Actions:',
    columns(Object.entries(ACTIONS).map(([action, [operand, help]]) => [`${action} ${operand}`, help])),
    `\nFORM is one of: ${FORM_NAMES.join(', ')}.`,
  ].join('\n'),
  options: { ...dataOption, 'dry-run': { help: 'With erase or purge: count, and erase nothing' } },
  async run(values, [typedAction = '', operand = '', extra]) {
    const action = oneOf(Object.keys(ACTIONS) as Action[], typedAction, 'action');
    if (extra !== undefined || (!operand.trim() && action !== 'list')) {
      throw new UsageError(`Type it like: submissions ${action} ${ACTIONS[action][0]}`);
    }
    const settings = readStoreSettings(process.env);
    if (action === 'backup') {
      if (settings.engine !== 'sqlite') throw new UsageError('backup copies SQLite. Firestore has backups of its own.');
      await backUp(existingDatabase(dataDir(values)), operand);
      return 0;
    }

    // npm keeps a --dry-run that comes before "--" for itself, and records would really be erased.
    const work = plan(action, operand, values['dry-run'] ?? process.env.npm_config_dry_run === 'true');
    if (settings.engine === 'sqlite') existingDatabase(dataDir(values));
    const store = await openStore(settings, dataDir(values));
    await work(store).finally(() => store.close());
    return 0;
  },
});
