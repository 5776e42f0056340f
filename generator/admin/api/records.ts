// Records as the admin's screens see them: published, or with somebody's unpublished work laid over them.
import type { CollectionDescription, Values } from '../../../templates/kit/description.ts';

/** Wherever this contract names a collection, it is by its `path`. */
export interface CollectionInfo extends CollectionDescription {
  /** The key of the one record of a `single` collection. */
  key?: RecordKey | undefined;
}

/**
 * Names a record. It is the path of the record's file under `content/`, such as `news/agm.md`. Until a record is
 * first published it is `new:COLLECTION:ID`, where the app makes up an id of letters, digits and hyphens.
 */
export type RecordKey = string;

export type RecordState = 'draft' | 'scheduled' | 'expired' | 'lapsed' | 'sample' | 'broken' | 'new';

export interface RecordSummary {
  key: RecordKey;
  collection: string;
  /** The file's name with no ending, which a field's `when` may ask about. */
  slug: string;
  group: string;
  title: string;
  /** A second line, such as the date. */
  detail: string;
  states: RecordState[];
  /** The path of the page that shows it. */
  address?: string | undefined;
  thumbnail?: string | undefined;
  /** The names of those with unpublished work on it. */
  editedBy: string[];
}

/** All that a person can change about a record. */
export interface Edit {
  values: Values;
  /** Changing it moves the record and its files. */
  group: string;
  /** Another slug than the record's renames it. Blank keeps it, or for a new record makes one from its values. */
  name?: string | undefined;
  /** Uploads' hashes, by the name that `values` uses. A file that `values` no longer names goes by itself. */
  files: Record<string, string | null>;
  /** The whole file as text, for mending a broken one. When it is set, `values` is ignored. */
  raw?: string | undefined;
}

/** A record's file as it is, or once was, in `content/`. */
export interface Version {
  hash: string;
  /** Missing when the file is too broken to read into a form. */
  values?: Values | undefined;
  raw: string;
  /** Where it was, which work that started from it needs to know after a move. */
  file?: RecordKey | undefined;
  group?: string | undefined;
  /** The hash of each picture and document, by the name that `values` uses. */
  files?: Record<string, string> | undefined;
}

/** In a problem's path, it stands for the edit's `group`. */
export const CATEGORY = '(category)';
/** In a clash's path, it stands for the edit's `name`. */
export const ADDRESS = '(address)';

export interface FieldProblem {
  severity: 'error' | 'warning';
  /** The record that has it, which may be another one: a deleted page breaks the links to it. */
  key: RecordKey;
  title: string;
  /** Into `values`. Empty for the record as a whole. */
  path: (string | number)[];
  line?: number | undefined;
  message: string;
  hint: string;
}

/** One person's unpublished changes to one record. */
export interface Work {
  key: RecordKey;
  author: { id: string; name: string };
  /** What the changes were made to. Null for a new record. */
  base: Version | null;
  edit: Edit;
  /** The proposed change that it was started from, whose sender is told once it is published. */
  proposal?: RecordKey | undefined;
  /** Rises with every save, so that a stale tab cannot overwrite a newer one. */
  revision: number;
  /** Like every time in this contract, ISO 8601 in UTC. */
  savedAt: string;
}

/** A picture or document beside a record, published or only uploaded. */
export interface FileInfo {
  name: string;
  kind: 'image' | 'document';
  bytes: number;
  url: string;
  thumbnail?: string | undefined;
}

export interface OpenRecord {
  summary: RecordSummary;
  /** Null for a new record, and for one that was deleted while somebody had work on it. */
  published: Version | null;
  /** The signed-in person's. */
  work: Work | null;
  others: Work[];
  files: FileInfo[];
  /** Of the work if there is any, and otherwise of the published file. */
  problems: FieldProblem[];
  /** The real page with the work laid over it, for a frame. It always shows the last save. */
  previewUrl: string;
  /** False for a record that the site cannot do without. */
  deletable: boolean;
}

export interface SavedWork {
  revision: number;
  /** The record's own. Broken links need the whole site, and come from `POST /api/check`. */
  problems: FieldProblem[];
  previewUrl: string;
  others: Work[];
}

/** Nothing was overwritten. To go on, save the chosen edit with `theirs` as its base, and publish again. */
export interface Conflict {
  key: RecordKey;
  base: Version | null;
  /** Both people's changes together, with mine where they clash. */
  mine: Edit;
  /** The same, with theirs where they clash. */
  yielded: Edit;
  /** Null when the record has been deleted. */
  theirs: Version | null;
  /** Who last published it, if git knows. */
  by?: string | undefined;
  /** The fields that both changed, to different values. An empty path stands for the whole record. */
  clashes: (string | number)[][];
  /** The pictures and documents that the two versions name. */
  files: FileInfo[];
}

/** A place where a published record has the words that were sought. */
export interface Mention {
  key: RecordKey;
  path: (string | number)[];
  excerpt: string;
}

/** A published record whose French needs work. Each `path` leads to the English in its values. */
export interface TranslationRow extends Pick<RecordSummary, 'key' | 'collection' | 'title'> {
  missing: string[];
  behind: { path: string; english: string; madeFrom: string }[];
  /** None of its text has French. */
  isUntouched: boolean;
}

export interface LinkTarget {
  address: string;
  title: string;
}

export interface Upload {
  /** SHA-256, in hex, of the bytes as they were on the sender's device. */
  hash: string;
  /** With a name that is safe in `content/`, whose ending suits the stored bytes: a HEIC photo becomes a JPEG. */
  file: FileInfo;
  /** The day a photo was taken, if its camera said. */
  takenOn?: string | undefined;
}

export interface UploadLimits {
  imageBytes: number;
  documentBytes: number;
  filesPerRecord: number;
  /** With their dots. */
  imageEndings: string[];
  documentEndings: string[];
}
