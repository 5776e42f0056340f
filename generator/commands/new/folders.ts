import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { commonest } from '../../../runtime/shared/text/count.ts';
import { slugify } from '../../../runtime/shared/text/fold.ts';
import type { CollectionDescription } from '../../../templates/kit/description.ts';
import { unusedId } from '../../../templates/kit/rich-text.ts';
import { site } from '../../../templates/site.tsx';
import { countAdded, planFiling, type Verdict } from '../../authoring/filing.ts';
import { masterOf } from '../../authoring/master.ts';
import type { Authoring } from '../../authoring/types.ts';
import { forEachInParallel } from '../../common/async.ts';
import { PlainError } from '../../common/errors.ts';
import { hashOf } from '../../common/files.ts';
import { error, formatProblems, harmless, hasErrors, type Problem, shownPath } from '../../common/problems.ts';
import { startProgress } from '../../common/progress.ts';
import { type ContentFile, compareNames, pathKey, scanContent } from '../../content/tree.ts';
import { isPictureName, PICTURE_ENDINGS } from '../../images/formats.ts';
import { cameraFacts } from '../../images/inspect.ts';
import { applyChanges } from '../content.ts';

// Brings in a whole folder: dated documents such as minutes, or a gallery's photos.

const HEADINGS: Record<Verdict['outcome'], string> = {
  added: 'Added:',
  spare: 'Not needed:',
  doubtful: 'Left out:',
};

const WHAT_NEXT = 'To add one that was left out, save it as a PDF named like 2019-03-21.pdf, and run this again.';

function lineOf({ outcome, date, name, note }: Verdict): string {
  return `  ${[outcome === 'added' && date, name, note].filter(Boolean).join('  ')}`;
}

/** Adds every file that is beyond doubt. Resolves to the exit status, which is 1 if any other needs a look. */
export async function fileFolder(content: Authoring, kind: CollectionDescription, folder: string): Promise<number> {
  const { files, problems } = scanContent(folder);
  if (problems.length > 0) throw new PlainError(`${formatProblems(folder, problems)} Nothing was added.`);
  if (files.length === 0) throw new PlainError(`There are no files in ${folder}.`);
  await content.recover();
  const offered = files.map((file) => ({ file }));
  const { verdicts, changes } = await planFiling(site, content, kind, offered);
  refuseIfFaulty(content.contentDir, await applyChanges(content, changes));

  for (const [outcome, heading] of Object.entries(HEADINGS)) {
    const lines = verdicts.filter((verdict) => verdict.outcome === outcome).map(lineOf);
    if (lines.length > 0) console.log(harmless([heading, ...lines.sort(), ''].join('\n')));
  }
  const hasDoubts = verdicts.some(({ outcome }) => outcome === 'doubtful');
  console.log(`Added ${countAdded(verdicts)} to ${shownPath(content.contentDir, kind.path)}.`);
  if (hasDoubts) console.log(WHAT_NEXT);
  return hasDoubts ? 1 : 0;
}

/** A folder from a phone or a camera. */
export interface PhotoFolder {
  folder: string;
  photos: ContentFile[];
  /** The day on which most of them were taken, if any says. */
  day: string | undefined;
  /** One line for each file that is left behind. */
  skipped: string[];
}

function refuseIfFaulty(folder: string, problems: readonly Problem[]): void {
  if (hasErrors(problems)) throw new PlainError(`${formatProblems(folder, problems)} Nothing was added.`);
}

export async function surveyPhotos(folder: string): Promise<PhotoFolder> {
  const { files, problems } = scanContent(folder);
  refuseIfFaulty(folder, problems);
  const byHash = new Map<string, ContentFile>();
  const skipped: string[] = [];
  const days: string[] = [];
  for (const file of files) {
    if (!isPictureName(file.path)) {
      skipped.push(`Skipped ${file.path}: it is not a picture.`);
      continue;
    }
    const hash = hashOf(await readFile(file.absolute));
    const twin = byHash.get(hash);
    if (twin) {
      skipped.push(`Skipped ${file.path}: it is a duplicate of ${twin.path}.`);
      continue;
    }
    byHash.set(hash, file);
    const { day } = await cameraFacts(file.absolute);
    if (day) days.push(day);
  }
  if (byHash.size === 0)
    throw new PlainError(`There are no photos in ${folder}. Photos may be: ${PICTURE_ENDINGS.join(', ')}.`);
  return { folder, photos: [...byHash.values()], day: commonest(days.sort()), skipped };
}

/** Writes each photo's master into `scratch`. Resolves to their names, in order, by the `pathKey` of the old ones. */
export async function preparePhotos({ folder, photos }: PhotoFolder, scratch: string): Promise<Map<string, string>> {
  const renamed: [string, string][] = [];
  const problems: Problem[] = [];
  const progress = startProgress('Preparing photos', photos.length);
  // IMG_1.HEIC and IMG_1.JPG must not become one.
  const taken = new Set<string>();
  const stemOf = (photo: ContentFile): string => slugify(photo.path.replace(/\.[^.]*$/, '')).slice(-80) || 'photo';
  const named = photos.map((photo) => [photo, unusedId(stemOf(photo), taken)] as const);
  await forEachInParallel(named, async ([photo, stem]) => {
    const master = await masterOf(await readFile(photo.absolute));
    if ('hint' in master) problems.push(error({ file: photo.path }, master));
    else {
      renamed.push([pathKey(photo.path), `${stem}.${master.ending}`]);
      await writeFile(path.join(scratch, `${stem}.${master.ending}`), master.data);
    }
    progress.step();
  }).finally(progress.finish);
  refuseIfFaulty(folder, problems);
  return new Map(renamed.sort(([, a], [, b]) => compareNames(a, b)));
}
