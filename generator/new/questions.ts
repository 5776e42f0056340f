// What `new` can be told about each kind of record. All of it comes from the collection's schema.

import { squash } from '../../runtime/shared/text/fold.ts';
import { collections } from '../../templates/collections/index.ts';
import type { Collection } from '../../templates/kit/collection.ts';
import { didYouMean } from '../../templates/kit/suggest.ts';
import { recordShape, type Shape } from '../content/schema-shape.ts';
import { UsageError } from '../errors.ts';

export interface Question {
  /** Its option, without the dashes. */
  name: string;
  /** The field that it fills; missing when it is about the file itself. */
  field?: string;
  /** The list whose first item holds that field. */
  list?: string;
  takes: 'text' | 'switch' | 'image' | 'download';
  required: boolean;
  help: string;
}

/** By the question's name. */
export type Answers = Record<string, string | undefined>;

export const KINDS: readonly Collection[] = Object.values<Collection>(collections).filter(
  ({ layout }) => layout !== 'single',
);

export function kindName({ noun }: Collection): string {
  return noun.replaceAll(' ', '-');
}

export function findKind(typed: string | undefined): Collection {
  const kind = KINDS.find(({ noun, path }) => [squash(noun), squash(path)].includes(squash(typed ?? '')));
  if (kind) return kind;
  const names = KINDS.map(kindName);
  const cause = typed ? `There is no kind of record "${typed}". ${didYouMean(typed, names, '')}` : 'Say what to start.';
  throw new UsageError(`${cause.trim()}\nThe kinds are: ${names.join(', ')}.`);
}

export function hasAlbum(kind: Collection): boolean {
  return Object.values(recordShape(kind).fields).some(({ reading }) => reading?.as === 'album');
}

function whatItTakes({ reading, examples }: Shape): Question['takes'] {
  if (reading?.as === 'image' || reading?.as === 'download') return reading.as;
  return examples?.includes(true) ? 'switch' : 'text';
}

function questionAbout(field: string, shape: Shape): Question {
  const takes = whatItTakes(shape);
  const help = { image: 'A picture', download: 'A document' }[takes as string];
  return {
    name: field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
    field,
    takes,
    required: shape.required,
    help: help ? `${help}: the path of the file to bring in.` : (shape.description ?? ''),
  };
}

/** A list of several fields is started with one item. The rest are easier to type in the file. */
function questionsAbout(field: string, shape: Shape): Question[] {
  if (shape.kind === 'map' || shape.reading?.as === 'album') return [];
  if (shape.kind === 'text' || shape.item.kind !== 'map') return [questionAbout(field, shape)];
  return Object.entries(shape.item.fields).map(([inner, innerShape]) => {
    const question = { ...questionAbout(inner, innerShape), list: field };
    return shape.required ? question : { ...question, name: `${field}-${question.name}`, required: false };
  });
}

export function questionsFor(kind: Collection): Question[] {
  const { groups, layout } = kind;
  const fields = Object.entries(recordShape(kind).fields)
    // A field for certain pages only is of no use in a new one, since those pages exist already.
    .filter(([field, { notes }]) => field !== 'sample' && !notes.when)
    .flatMap(([field, shape]) => questionsAbout(field, shape));
  const about = (name: string, help: string): Question => ({
    name,
    takes: 'text',
    required: name === 'category',
    help,
  });
  return [
    ...(groups ? [about('category', `One of: ${groups.join(', ')}.`)] : []),
    ...fields,
    ...(layout === 'markdown' ? [about('body', 'The text under the fields, in Markdown.')] : []),
    about('slug', 'The file’s name, which is also its address. Made from the other answers, if blank.'),
  ];
}
