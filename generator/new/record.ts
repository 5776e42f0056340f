// Stages one new record and the files that it names, and has the site's reader judge them.
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { slugify } from '../../runtime/shared/text/fold.ts';
import { oneOf } from '../../templates/collections/fields/basic.ts';
import { roughDate } from '../../templates/collections/fields/dates.ts';
import type { Collection } from '../../templates/kit/collection.ts';
import { masterOf } from '../authoring/master.ts';
import { recordFilesOf, recordPath } from '../content/layout.ts';
import type { Stage } from '../edit/stage.ts';
import { toYaml, type YamlFields } from '../edit/yaml-writer.ts';
import type { Fault, Problem } from '../problems.ts';
import { type Answers, type Question, questionsFor } from './questions.ts';

/** Why an answer will not do. `name` is its question's. */
export interface Objection extends Fault {
  name: string;
}

const NAMING_ANSWERS = ['title', 'name', 'company', 'question', 'alt'];

/** Dated, because titles such as "Golf Tournament" come round again. */
function slugFrom(kind: Collection, answers: Answers): string {
  const name = slugify(NAMING_ANSWERS.map((question) => answers[question]).find(Boolean) ?? '');
  const date = roughDate().safeParse(answers.date).data ?? '';
  const year = date.slice(0, 4);
  const prefix = name.includes(year) ? '' : kind.layout === 'folder' ? year : date;
  return slugify(`${prefix} ${name.replace(/^(.{40,60})-.*/, '$1').slice(0, 80)}`) || slugify(kind.noun);
}

/** Where the record will go, relative to the content folder. */
export function placeRecord(stage: Stage, kind: Collection, answers: Answers): string | Objection {
  const group = kind.groups && oneOf(kind.groups).safeParse(answers.category);
  if (group?.error) {
    const hint = `Type one of: ${kind.groups?.join(', ')}.`;
    return { name: 'category', message: `"${answers.category ?? ''}" is not a category.`, hint };
  }
  const slug = answers.slug ? slugify(answers.slug) : slugFrom(kind, answers);
  if (!slug) return { name: 'slug', message: 'This has no letter or digit.', hint: 'Type a name like spring-social.' };
  const file = recordPath(kind, slug, group?.data);
  const twin = recordFilesOf(kind, stage.existing.files).find(
    (other) => other.slug === slug && other.group === (group?.data ?? ''),
  );
  const inTheWay = twin?.file ?? (kind.layout === 'folder' && stage.existing.inFolder(path.posix.dirname(file))[0]);
  if (!inTheWay) return file;
  const hint = 'To change that record, edit it. To start another, give this one a different name.';
  return { name: 'slug', message: `${inTheWay.path} already exists.`, hint };
}

/** Copies a file in beside the record, named like it. Resolves to that name. */
async function attach(stage: Stage, record: string, { takes }: Question, source: string): Promise<string | Fault> {
  if (!statSync(source, { throwIfNoEntry: false })?.isFile()) {
    return {
      message: `There is no file "${source}".`,
      hint: 'Type its whole path, or drag the file into this window.',
    };
  }
  const bytes = readFileSync(source);
  const copy =
    takes === 'image' ? await masterOf(bytes) : { ending: path.extname(source).slice(1).toLowerCase(), data: bytes };
  if ('hint' in copy) return copy;
  const { dir, name: stem } = path.posix.parse(record);
  for (let count = 1; ; count++) {
    const file = `${dir}/${stem}${count > 1 ? `-${count}` : ''}.${copy.ending}`;
    const present = stage.existing.find(file);
    if (stage.has(file) || (present && !readFileSync(present.absolute).equals(copy.data))) continue;
    if (!present) stage.add(file, copy.data);
    return path.posix.basename(file);
  }
}

function objectionTo(
  { file, field, message, hint }: Problem,
  record: string,
  questions: readonly Question[],
  answers: Answers,
): Objection {
  const question =
    file === record
      ? questions.find((each) => each.field === field || (each.list === field && field))
      : questions.find(({ takes, name }) => takes === 'download' && answers[name]);
  const name = question?.name ?? 'body';
  const isUnanswered = question?.takes === 'download' && !answers[name];
  return isUnanswered ? { name, message: 'This is needed.', hint: question.help } : { name, message, hint };
}

/** With `ownPictures`, picture answers name files that are in the record's folder already. */
export async function stageRecord(
  stage: Stage,
  kind: Collection,
  file: string,
  answers: Answers,
  ownPictures: boolean,
): Promise<Objection[]> {
  const questions = questionsFor(kind);
  const fields: YamlFields = {};
  const objections: Objection[] = [];
  for (const question of questions) {
    const { name, field, list, takes } = question;
    const answer = answers[name];
    if (!field || !answer) continue;
    const isFile = takes === 'download' || (takes === 'image' && !ownPictures);
    const value = isFile ? await attach(stage, file, question, answer) : answer;
    if (typeof value !== 'string') objections.push({ name, ...value });
    else if (list) fields[list] = [{ ...(fields[list] as YamlFields[] | undefined)?.[0], [field]: value }];
    else fields[field] = value;
  }
  const body = answers.body ? `\n${answers.body}\n` : '';
  stage.add(file, kind.layout === 'markdown' ? `---\n${toYaml(fields)}---\n${body}` : toYaml(fields));

  const { errors } = await stage.review(kind);
  const found = errors
    .filter((error) => stage.has(error.file))
    .map((error) => objectionTo(error, file, questions, answers));
  return [...objections, ...found.filter(({ name }) => !objections.some((earlier) => earlier.name === name))];
}
