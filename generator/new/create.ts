import path from 'node:path';
import type { Collection } from '../../templates/kit/collection.ts';
import { pathKey } from '../content/tree.ts';
import { type Folders, withStage } from '../edit/stage.ts';
import { type PhotoFolder, stagePhotos } from './photo-folder.ts';
import { type Answers, questionsFor } from './questions.ts';
import { type Objection, placeRecord, stageRecord } from './record.ts';

function pictureQuestions(kind: Collection, answers: Answers): string[] {
  return questionsFor(kind).flatMap(({ name, takes }) => (takes === 'image' && answers[name] ? name : []));
}

/** Converting photos takes minutes, so the other answers are tried first, alone. */
function rehearse(folders: Folders, kind: Collection, answers: Answers, { photos }: PhotoFolder): Promise<Objection[]> {
  const pictures = pictureQuestions(kind, answers);
  const strays = pictures
    .filter((name) => !photos.some((photo) => pathKey(photo.path) === pathKey(answers[name] ?? '')))
    .map((name) => ({
      name,
      message: `"${answers[name]}" is not among the photos.`,
      hint: `Type a name like ${photos[0]?.path}.`,
    }));
  const others = Object.fromEntries(Object.entries(answers).filter(([name]) => !pictures.includes(name)));
  return withStage(folders, async (stage) => {
    const file = placeRecord(stage, kind, others);
    return [...strays, ...(typeof file === 'string' ? await stageRecord(stage, kind, file, others, true) : [file])];
  });
}

/** Resolves to the new record's path under the content folder, or to why nothing was written. */
export async function createRecord(
  folders: Folders,
  kind: Collection,
  typed: Answers,
  photos?: PhotoFolder,
): Promise<string | Objection[]> {
  const early = photos ? await rehearse(folders, kind, typed, photos) : [];
  if (early.length > 0) return early;
  return withStage(folders, async (stage) => {
    const answers = { ...typed };
    const file = placeRecord(stage, kind, answers);
    if (typeof file !== 'string') return [file];
    if (photos) {
      const renamed = await stagePhotos(stage, photos, path.posix.dirname(file));
      for (const name of pictureQuestions(kind, answers)) answers[name] = renamed.get(pathKey(answers[name] ?? ''));
    }
    const objections = await stageRecord(stage, kind, file, answers, Boolean(photos));
    if (objections.length > 0) return objections;
    stage.commit();
    return file;
  });
}
