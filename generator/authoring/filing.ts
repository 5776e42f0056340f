// Brings in many dated documents at once, such as years of minutes. It never guesses: a doubtful file is left out.
import path from 'node:path';
import { countOf } from '../../runtime/shared/text/count.ts';
import { datesInName } from '../../runtime/shared/text/date-in-name.ts';
import { formatDate, isRealDate } from '../../runtime/shared/text/dates.ts';
import { type CollectionDescription, datedDocumentField } from '../../templates/kit/description.ts';
import type { Site } from '../../templates/kit/site.ts';
import { fingerprintOf, shippedFileTest } from '../build/check/stand-ins.ts';
import { documentFault } from '../content/documents.ts';
import type { LoadedRecord } from '../content/record.ts';
import type { ContentFile } from '../content/tree.ts';
import { dateOf } from './summaries.ts';
import type { Authoring, Change, RecordEdit } from './types.ts';

export interface Offered {
  /** Its `path` is its name, with any folders that it was in. */
  file: ContentFile;
  /** Chosen by a person, which settles every doubt about its name. */
  date?: string | undefined;
}

export interface Verdict {
  name: string;
  date?: string | undefined;
  /** A `spare` file is a copy of something, so nothing is lost without it. A `doubtful` one needs a person. */
  outcome: 'added' | 'spare' | 'doubtful';
  note: string;
  /** Only its name is in doubt, which giving its date settles. */
  canInsist?: boolean;
}

export interface Filing {
  /** In the order offered. */
  verdicts: Verdict[];
  changes: Change[];
}

/** An office keeps these among its minutes, and they may not be meant for the public. */
const PRIVATE = /(?<![a-z])(draft|in[\s_-]?camera|closed|confidential|private|agenda)s?(?![a-z])/i;
const UPLOAD = 'upload.pdf';

const isPdf = (name: string): boolean => /\.pdf$/i.test(name);

/** "March 21.pdf" in a folder named 2019. In one named 2021, the 21 might be the year, so it is no day. */
function datesUnderYear(stem: string, year: string | undefined): string[] {
  if (!year || /\d{4}/.test(stem)) return [];
  const beginnings = Array.from(stem.matchAll(/[\p{L}\d]+/gu), ({ 0: word, index }) =>
    stem.slice(0, index + word.length),
  );
  const dates = beginnings.flatMap((beginning) => datesInName(`${beginning} ${year}`));
  return [...new Set(dates)].filter((date) => !date.endsWith(year.slice(2)));
}

/** From the file's own name, or failing that from its folder's. */
function datesOf(name: string): string[] {
  const { dir, name: stem } = path.posix.parse(name);
  const year = dir
    .split('/')
    .map((folder) => /^\D*((?:19|20)\d\d)\D*$/.exec(folder)?.[1])
    .findLast(Boolean);
  const readings = [datesInName(stem), datesUnderYear(stem, year), datesInName(path.posix.basename(dir))];
  return readings.find((dates) => dates.length > 0) ?? [];
}

function judgeAlone({ file, date: chosen }: Offered, today: string): Verdict {
  const { path: name } = file;
  const dates = chosen === undefined ? datesOf(name) : [chosen].filter((day) => isRealDate(day) && day >= '1900');
  const date = dates.length === 1 ? dates[0] : undefined;
  const doubt = (note: string): Verdict => ({ name, date, outcome: 'doubtful', note });
  if (!isPdf(name)) return doubt('It is not a PDF.');
  const fault = documentFault(file);
  if (fault) return doubt(`${fault.message} ${fault.hint}`);
  if (dates.length > 1) return doubt(`Its name could mean ${dates.map((date) => formatDate(date)).join(' or ')}.`);
  if (!date) return doubt(chosen === undefined ? 'Its name does not give a whole date.' : 'It needs a date.');
  if (date > today) return doubt(`${formatDate(date)} is still to come.`);
  const [word] = (!chosen && PRIVATE.exec(name.replace(/([a-z])([A-Z])/g, '$1 $2'))) || [];
  if (word) return { ...doubt(`Its name says “${word}”, so it may not be for the public.`), canInsist: true };
  return { name, date, outcome: 'added', note: '' };
}

export function countAdded(verdicts: readonly Verdict[]): string {
  return countOf(verdicts.filter(({ outcome }) => outcome === 'added').length, 'file');
}

/** `collection` must have a `datedDocumentField`. */
export async function planFiling(
  site: Site,
  authoring: Authoring,
  collection: CollectionDescription,
  offered: readonly Offered[],
): Promise<Filing> {
  const records = (await authoring.load()).records.filter((record) => record.collection.path === collection.path);
  const isShipped = shippedFileTest(site);
  const isStandIn = ({ files }: LoadedRecord): boolean => files.length > 0 && files.every(isShipped);
  const onDay = new Map(records.map((record) => [dateOf(record) ?? record.slug, record]));
  const holders = new Map(
    records.flatMap((record) => record.files.map((file) => [fingerprintOf(file), record] as const)),
  );
  const judged = offered.map((each) => ({ ...each, verdict: judgeAlone(each, authoring.today()) }));
  const sound = judged.filter(({ verdict }) => verdict.outcome === 'added');

  function judgeTogether({ file, verdict }: (typeof judged)[number]): Partial<Verdict> {
    const { date = '' } = verdict;
    const sameDay = sound.filter((other) => other.verdict.date === date);
    const present = onDay.get(date);
    if (!isPdf(file.path)) {
      const hasPdf = sameDay.length > 0 || (present && !isStandIn(present));
      return hasPdf ? { outcome: 'spare', note: 'There is a PDF for that day.' } : {};
    }
    if (verdict.outcome !== 'added') return {};
    const isTwin = (other: { file: ContentFile }): boolean => fingerprintOf(other.file) === fingerprintOf(file);
    const holder = holders.get(fingerprintOf(file));
    if (holder && holder === present) return { outcome: 'spare', note: 'It is on the site already.' };
    if (holder) return { outcome: 'doubtful', note: `It is on the site already, as ${holder.slug}.` };
    if (present && !isStandIn(present)) return { outcome: 'doubtful', note: 'The site has another file for that day.' };
    const rival = sameDay.find((other) => !isTwin(other));
    if (rival) return { outcome: 'doubtful', note: `${rival.file.path} is for the same day, and is different.` };
    const misdated = sound.find((other) => other.verdict.date !== date && isTwin(other));
    if (misdated)
      return { outcome: 'doubtful', note: `It is the same as ${misdated.file.path}, which has another date.` };
    if (sameDay[0]?.file !== file) return { outcome: 'spare', note: `It is a copy of ${sameDay[0]?.file.path}.` };
    return { note: present ? 'It takes the place of a sample.' : '' };
  }

  const verdicts = judged.map((each) => ({ ...each.verdict, ...judgeTogether(each) }));
  const opened = new Map((await authoring.readAll(collection.path)).map((record) => [record.file, record]));
  const edits = verdicts.flatMap(({ outcome, date = '' }, index): RecordEdit[] => {
    if (outcome !== 'added') return [];
    const values = { date, [datedDocumentField(collection) ?? '']: UPLOAD };
    const original = opened.get(onDay.get(date)?.file.path ?? '');
    return [
      { collection: collection.path, original, values, uploads: { [UPLOAD]: offered[index]?.file.absolute ?? '' } },
    ];
  });
  return { verdicts, changes: (await authoring.editAll(edits)).flatMap(({ changes }) => changes) };
}
