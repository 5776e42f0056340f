// Every path is relative to the content folder, with forward slashes. All but `Authoring` is plain JSON.
import type { CollectionDescription, Values } from '../../templates/kit/description.ts';
import type { Problem } from '../common/problems.ts';
import type { LoadedContent } from '../content/load.ts';
import type { FileNames } from './named-files.ts';

/** The `hashOf` the bytes that the author started from, or null where there was no file. */
export type Base = string | null;

export type Change =
  | { action: 'write'; path: string; base: Base; text: string }
  /** `from` is the absolute path of a file to copy, so that a photo or a PDF is never held in memory. */
  | { action: 'copy'; path: string; base: Base; from: string }
  | { action: 'move'; path: string; base: string; to: string }
  | { action: 'remove'; path: string; base: string };

/** Each path appears once. */
export type ChangeSet = readonly Change[];

export interface Review {
  /** The files that are no longer as the author found them. */
  conflicts: string[];
  /** Errors that the change would bring, anywhere, and all errors in the files that it writes. Any one blocks it. */
  errors: Problem[];
  /** Warnings, by the same rule. */
  warnings: Problem[];
}

export interface Outcome extends Review {
  applied: boolean;
}

/** A last step of the change, such as a commit. If it throws, the files are put back. After a kill it is run again. */
export type Settle = (paths: readonly string[], note: unknown) => Promise<void>;

export interface LastStep {
  settle: Settle;
  note?: unknown;
  /** Runs under the write lock before any file is touched. It calls `write` with the step to take, or throws to refuse. */
  around?(paths: readonly string[], write: (settle: Settle) => Promise<void>): Promise<void>;
}

export interface EditableRecord {
  collection: string;
  file: string;
  group: string;
  base: string;
  /** The whole file, for mending by hand. */
  text: string;
  /** Missing when the file is too broken for a form. They hold its French too, and an album lists every picture. */
  values: Values | undefined;
}

/** What a form holds. */
export interface RecordEdit {
  collection: string;
  /** The record as it was opened. Its `values` say which photos its author saw, and so which ones they took out. */
  original?: (Pick<EditableRecord, 'file' | 'base' | 'text'> & { values?: Values | undefined }) | undefined;
  /** Another than the original's moves the record, with its files. Blank on a new record means one made from its values. A name that is taken gains a number. */
  slug?: string | undefined;
  group?: string | undefined;
  values?: Values | undefined;
  /** The whole file, in place of `values`. */
  text?: string | undefined;
  /** Absolute paths of prepared uploads, by the name that the values use. One that they do not name is left out. */
  uploads?: Record<string, string> | undefined;
  /** For uploads that come back from the history: the name that each had, which it takes again if it can. */
  formerNames?: Record<string, string> | undefined;
  /** Another version of the file, whose comments and order are to be kept in place of the original's. */
  layout?: string | undefined;
  /** For a new record: the keys and files of deleted ones that something stored still refers to. */
  taken?: { keys: readonly string[]; files?: readonly string[] } | undefined;
  /** The values are English alone, and the record's French is to stay. So it is when `original` has no `values`. */
  keepsFrench?: boolean | undefined;
  /** Links in owners' files are then not mended after a move. They go through its redirect. */
  byEditor?: boolean | undefined;
}

export interface RecordChanges {
  /** Where the record will be. */
  file: string;
  /** Empty when nothing was changed. */
  changes: Change[];
  /** Each document that goes, with the one of another name that takes its place. */
  replaced?: [from: string, to: string][];
}

export interface Authoring {
  contentDir: string;
  today(): string;
  collections: CollectionDescription[];
  /** The content, drafts included, as it would be after `changes`. Unchanged records are not read again. */
  load(changes?: ChangeSet): Promise<LoadedContent>;
  read(file: string): Promise<EditableRecord | undefined>;
  readAll(collection: string): Promise<EditableRecord[]>;
  /** What is typed in any version of a record, such as one from history. Unlisted photos are not added. */
  valuesOf(file: string, text: string, overlay?: string): Values | undefined;
  /** The same, with what its files leave unsaid. `names` is the content folder as it was then. */
  wholeValuesOf(file: string, text: string, overlay: string | undefined, names: FileNames): Values | undefined;
  /** If the record moves, its old addresses lead on and the links to them are mended. */
  edit(edit: RecordEdit): Promise<RecordChanges>;
  /** The same for several, in one change set that also removes the `leaving` files. Their own changes come first. */
  editTogether(edits: readonly RecordEdit[], leaving?: ReadonlySet<string>): Promise<RecordChanges[]>;
  /** For one change set: it reads the content once, and gives no two new files the same name. */
  editAll(edits: readonly RecordEdit[]): Promise<RecordChanges[]>;
  /** A new, unsaved record like this one. */
  duplicate(file: string): Promise<RecordEdit>;
  /** Removes records, and the files that only they use. */
  remove(records: readonly { file: string; base: string }[]): Promise<Change[]>;
  /** The files of the records that link to this one, or name it in a field. */
  linksTo(file: string): Promise<string[]>;
  /** Checks the whole site as it would be, and writes nothing. */
  review(changes: ChangeSet): Promise<Review>;
  /** Reviews, then writes all of it or none. `note` is any JSON, kept for `settle` across a kill. */
  apply(changes: ChangeSet, last?: LastStep): Promise<Outcome>;
  /** Finishes a change set that a kill interrupted. */
  recover(settle?: Settle): Promise<void>;
}
