// Turns answers into a new record, and the change set's problems back into objections to those answers.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { slugify, squash } from '../../../runtime/shared/text/fold.ts';
import type { Collection } from '../../../templates/kit/collection.ts';
import type { Values } from '../../../templates/kit/description.ts';
import { masterOf } from '../../authoring/master.ts';
import { holders, slugFrom } from '../../authoring/naming.ts';
import type { Authoring, RecordEdit } from '../../authoring/types.ts';
import type { Fault, Problem } from '../../common/problems.ts';
import { pathKey } from '../../content/tree.ts';
import { applyChanges, keysInStore } from '../content.ts';
import { type PhotoFolder, preparePhotos } from './folders.ts';
import { type Answers, albumOf, type Question, questionsFor } from './questions.ts';

/** Why an answer will not do. `name` is its question's. */
export interface Objection extends Fault {
  name: string;
}

function valuesFrom(questions: readonly Question[], answers: Answers): Values {
  const values: Values = {};
  for (const { name, field, list } of questions) {
    if (!field || !answers[name]) continue;
    if (list) values[list] = [{ ...(values[list] as Values[] | undefined)?.[0], [field]: answers[name] }];
    else values[field] = answers[name];
  }
  return values;
}

async function place(
  content: Authoring,
  kind: Collection,
  answers: Answers,
): Promise<Pick<RecordEdit, 'collection' | 'group' | 'slug'> | Objection> {
  const group = kind.groups ? kind.groups.find((each) => squash(each) === squash(answers.category ?? '')) : '';
  if (group === undefined) {
    const hint = `Type one of: ${kind.groups?.join(', ')}.`;
    return { name: 'category', message: `"${answers.category ?? ''}" is not a category.`, hint };
  }
  const slug = answers.slug ? slugify(answers.slug) : slugFrom(kind, valuesFrom(questionsFor(kind), answers));
  if (!slug) return { name: 'slug', message: 'This has no letter or digit.', hint: 'Type a name like spring-social.' };
  const inTheWay = holders(kind, (await content.load()).tree)(slug, group);
  if (!inTheWay) return { collection: kind.path, group, slug };
  const hint = 'To change that record, edit it. To start another, give this one a different name.';
  return { name: 'slug', message: `${inTheWay.path} already exists.`, hint };
}

/** Resolves to the file to bring in: a document as it is, and a picture's master. */
async function prepare({ name, takes }: Question, source: string, scratch: string): Promise<string | Fault> {
  if (!statSync(source, { throwIfNoEntry: false })?.isFile()) {
    const hint = 'Type its whole path, or drag the file into this window.';
    return { message: `There is no file "${source}".`, hint };
  }
  if (takes === 'download') return path.resolve(source);
  const master = await masterOf(readFileSync(source));
  if ('hint' in master) return master;
  const file = path.join(scratch, `${name}.${master.ending}`);
  writeFileSync(file, master.data);
  return file;
}

function objectionTo({ file, field, message, hint }: Problem, questions: Question[], answers: Answers): Objection {
  const question = /\.(ya?ml|md)$/.test(file)
    ? questions.find((each) => field && (each.field === field || each.list === field))
    : questions.find(({ takes, name }) => takes === 'download' && answers[name]);
  const name = question?.name ?? 'body';
  const isUnanswered = question?.takes === 'download' && !answers[name];
  return isUnanswered ? { name, message: 'This is needed.', hint: question.help } : { name, message, hint };
}

/** Resolves to the new record's path under the content folder, or to why nothing was written. */
export async function createRecord(
  content: Authoring,
  kind: Collection,
  typed: Answers,
  photos: PhotoFolder | undefined,
  scratch: string,
): Promise<string | Objection[]> {
  const questions = questionsFor(kind);
  const where = await place(content, kind, typed);
  if ('hint' in where) return [where];
  const [answers, amongPhotos]: [Answers, Answers] = [{ ...typed }, {}];
  const uploads: Record<string, string> = {};
  const objections: Objection[] = [];
  for (const question of questions.filter(({ takes, name }) => /image|download/.test(takes) && typed[name])) {
    const { name, takes } = question;
    const answer = typed[name] as string;
    answers[name] = undefined;
    if (photos && takes === 'image') {
      const hint = `Type a name like ${photos.photos[0]?.path}.`;
      if (photos.photos.some((photo) => pathKey(photo.path) === pathKey(answer))) amongPhotos[name] = answer;
      else objections.push({ name, message: `"${answer}" is not among the photos.`, hint });
      continue;
    }
    const file = await prepare(question, answer, scratch);
    if (typeof file !== 'string') objections.push({ name, ...file });
    else {
      answers[name] = name + path.extname(file);
      uploads[answers[name]] = file;
    }
  }

  const object = (errors: Problem[]): Objection[] => [
    ...objections,
    ...errors
      .map((error) => objectionTo(error, questions, typed))
      .filter(({ name }) => !objections.some((earlier) => earlier.name === name)),
  ];
  // Converting photos takes minutes, so the other answers are tried first, alone.
  if (photos || objections.length > 0) {
    const { changes } = await content.edit({ ...where, values: valuesFrom(questions, answers), uploads });
    const early = object((await content.review(changes)).errors);
    if (early.length > 0) return early;
  }
  const masters = photos ? await preparePhotos(photos, scratch) : new Map<string, string>();
  for (const master of masters.values()) uploads[master] = path.join(scratch, master);
  for (const [name, answer = ''] of Object.entries(amongPhotos)) answers[name] = masters.get(pathKey(answer));
  const album = photos && { [albumOf(kind) as string]: [...masters.values()] };
  const { file, changes } = await content.edit({
    ...where,
    values: { ...valuesFrom(questions, answers), ...album },
    uploads,
    taken: { keys: await keysInStore(kind) },
  });
  const errors = await applyChanges(content, changes);
  return errors.length === 0 ? file : object(errors);
}
