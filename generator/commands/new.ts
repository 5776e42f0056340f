import { statSync } from 'node:fs';
import { countOf } from '../../runtime/shared/text/count.ts';
import type { Collection } from '../../templates/kit/collection.ts';
import { datedDocumentField } from '../../templates/kit/description.ts';
import type { Authoring } from '../authoring/types.ts';
import { UsageError } from '../common/errors.ts';
import { withTempFolder } from '../common/files.ts';
import { shownPath } from '../common/problems.ts';
import { columns, defineCommand, type Options, shared } from './command.ts';
import { openContent } from './content.ts';
import { createRecord } from './new/create.ts';
import { fileFolder, type PhotoFolder, surveyPhotos } from './new/folders.ts';
import {
  type Answers,
  albumOf,
  findKind,
  type Interview,
  KINDS,
  kindName,
  type Question,
  questionsFor,
  startInterview,
} from './new/questions.ts';

const FOLDER: Question = { name: 'folder', takes: 'image', required: true, help: 'The folder that holds the photos.' };
const PLACEHOLDERS = { text: 'TEXT', image: 'FILE', download: 'FILE', switch: undefined };

const ownOptions = {
  ...shared('content', 'cache'),
  ask: { help: 'Ask for every field that was not given' },
} as const;

/** Every kind's fields, each with the kinds that take it. */
function fieldOptions(): Options {
  const asked = KINDS.flatMap((kind) => questionsFor(kind).map((question) => ({ ...question, kind })));
  const options: Options = {};
  for (const { name, takes } of asked) {
    const kinds = asked.filter((question) => question.name === name).map(({ kind }) => kindName(kind));
    const help = kinds.length === KINDS.length ? 'For every kind' : `For: ${kinds.join(', ')}`;
    options[name] = { value: PLACEHOLDERS[takes], help };
  }
  return options;
}

function wrongCall(cause: string, kind: Collection): UsageError {
  const rows = questionsFor(kind).map(
    ({ name, help, required }) => [`--${name}`, required ? `Needed. ${help}` : help] as const,
  );
  const usage = `npm run new -- ${kindName(kind)}${albumOf(kind) ? ' FOLDER' : ''}`;
  return new UsageError(`${cause}\n\nAfter "${usage}" give these, or --ask to be asked:\n${columns(rows)}`);
}

/** The word after the kind is a gallery's folder, or another record's first file. */
function givenAnswers(kind: Collection, values: Record<string, unknown>, [operand, extra]: string[]): Answers {
  const questions = questionsFor(kind);
  const given = Object.entries(values).filter(([name]) => !Object.hasOwn(ownOptions, name));
  const [stranger] = given.find(([name]) => !questions.some((question) => question.name === name)) ?? [];
  if (stranger) throw wrongCall(`--${stranger} is not for this kind of record.`, kind);
  const answers: Answers = Object.fromEntries(given.map(([name, value]) => [name, String(value).trim()]));

  const target = albumOf(kind) ? FOLDER : questions.find(({ takes }) => takes === 'download' || takes === 'image');
  const unexpected = target && !answers[target.name] ? extra : operand;
  if (unexpected) {
    throw wrongCall(
      `"${unexpected}" was not expected. Put quotes around text with spaces, and -- after "npm run new".`,
      kind,
    );
  }
  return target && operand ? { ...answers, [target.name]: operand } : answers;
}

async function photosFor(kind: Collection, typed: string | undefined, interview?: Interview): Promise<PhotoFolder> {
  const folder = typed ?? (await interview?.ask(FOLDER));
  if (folder && statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return surveyPhotos(folder);
  throw wrongCall(folder ? `There is no folder "${folder}".` : 'Name the folder that holds the photos.', kind);
}

/** In an interview, an answer that will not do is asked for again. */
async function createOrAskAgain(
  content: Authoring,
  kind: Collection,
  answers: Answers,
  photos?: PhotoFolder,
  interview?: Interview,
): Promise<string | undefined> {
  const result = await withTempFolder('eacc-new-', (scratch) => createRecord(content, kind, answers, photos, scratch));
  if (typeof result === 'string') return result;
  for (const { name, message, hint } of result) console.error(`\n--${name}: ${message}\n  ${hint}`);
  const again = questionsFor(kind).filter(({ name }) => result.some((objection) => objection.name === name));
  if (!interview || again.length === 0) return undefined;
  const corrected = { ...answers };
  for (const question of again) corrected[question.name] = await interview.ask(question);
  return createOrAskAgain(content, kind, corrected, photos, interview);
}

async function start(
  content: Authoring,
  kind: Collection,
  answers: Answers,
  askAll: boolean,
  interview?: Interview,
): Promise<number> {
  const photos = albumOf(kind) ? await photosFor(kind, answers.folder, interview) : undefined;
  const suggestions: Answers = { date: photos?.day };
  for (const question of questionsFor(kind).filter(({ name }) => !answers[name])) {
    const suggestion = suggestions[question.name];
    const asks = interview && (askAll || (question.required && !suggestion));
    answers[question.name] = asks ? await interview.ask(question, suggestion) : suggestion;
  }
  const missing = questionsFor(kind).filter(({ name, required }) => required && !answers[name]);
  if (missing.length > 0) {
    const why = photos && !answers.date ? ' The photos do not say when they were taken.' : '';
    throw wrongCall(`Still needed: ${missing.map(({ name }) => `--${name}`).join(', ')}.${why}`, kind);
  }

  const file = await createOrAskAgain(content, kind, answers, photos, interview);
  if (!file) {
    console.error('\nNothing was added.');
    return 1;
  }
  for (const line of photos?.skipped ?? []) console.log(line);
  const contents = photos ? `, dated ${answers.date}, with ${countOf(photos.photos.length, 'photo')}` : '';
  console.log(`Added ${shownPath(content.contentDir, file)}${contents}. See it with "npm run dev", then commit it.`);
  return 0;
}

export const command = defineCommand({
  operands: 'KIND [FILE or FOLDER]',
  details: [
    `Kinds: ${KINDS.map(kindName).join(', ')}.`,
    'In a terminal, it asks for what is missing. It never overwrites a file.',
    '  npm run new -- minutes summary.pdf --date 2025-09-18',
    '  npm run new -- minutes old-minutes/    (every PDF in it, each dated by its name)',
    '  npm run new -- gallery photos/golf --title "Golf Tournament"',
    '  npm run new -- member',
  ].join('\n'),
  options: { ...ownOptions, ...fieldOptions() },
  async run(values, [typedKind, ...operands]) {
    const kind = findKind(typedKind);
    const answers = givenAnswers(kind, values, operands);
    const content = openContent(values);
    const described = content.collections.find(({ path }) => path === kind.path);
    const folder = described && answers[datedDocumentField(described) ?? ''];
    if (folder && statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      if (Object.keys(answers).length > 1)
        throw new UsageError('A folder takes no options: each file’s name gives its date.');
      return fileFolder(content, described, folder);
    }
    const interview = values.ask || process.stdin.isTTY ? startInterview() : undefined;
    const askAll = values.ask || Object.keys(answers).length === operands.length;
    return start(content, kind, answers, askAll, interview).finally(interview?.close);
  },
});
