import type * as z from 'zod';
import type { Language } from '../../runtime/shared/text/language.ts';
import type { RichText } from './assets.ts';
import type { Editions, Starter, Values } from './description.ts';

/** How a collection's records sit under `content/`. */
export type Layout =
  /** `<path>/<slug>.yaml` */
  | 'yaml'
  /** `<path>/<slug>.md`: front matter, then the body. */
  | 'markdown'
  /** `<path>/<slug>/<recordFile>.yaml`, with the record's own files beside it. */
  | 'folder'
  /** `<path>.yaml`: exactly one record. */
  | 'single';

/** A record's last day on the site, and the field that sets it. */
export interface LastDay {
  day: string;
  field: string;
}

/** What differs in a record's French version. */
export interface Translation {
  /** Each field that can be translated: in French, or else in English. */
  values: Record<string, unknown>;
  /** The plain texts among them that are English. Markdown and documents say so themselves, with `lang`. */
  untranslated: readonly string[];
}

/** What every record has, whatever its schema. */
export interface RecordFacts {
  /** What stored data knows it by, unique in its collection. It outlives a move, as `slug` and `source` do not. */
  key: string;
  /** The file's name (or folder's, in the `folder` layout) as plain ASCII, fit for an address. */
  slug: string;
  /** The sub-folder, in a collection with `groups`; otherwise empty. */
  group: string;
  /** Relative to the content folder. */
  source: string;
  sample: boolean;
  draft: boolean;
  publish?: string | undefined;
  expires?: string | undefined;
  /** False keeps the text of its PDFs out of the search. */
  search?: boolean | undefined;
  /** The earlier of `expires` and the day that its collection's own rule gives. */
  lastDay?: LastDay | undefined;
  /** The records that name this one in a field, whether or not they are on the site. */
  namedBy?: readonly { collection: string; entry: RecordFacts }[];
  /** Every record has it while the site is published in French. */
  french?: Translation;
  /** The Markdown after the front matter; empty in a YAML record. */
  body: RichText;
}

export type Entry<Schema extends z.ZodType> = z.output<Schema> & RecordFacts;

/** A fault that a collection's own rule found in a record. */
export interface Finding {
  /** An error, if missing. */
  severity?: 'warning';
  field: string;
  message: string;
  hint: string;
  /** In place of a hint that only makes sense to someone who is editing the file. */
  formHint?: string;
}

export interface Collection<Schema extends z.ZodType = z.ZodType, Kind extends Layout = Layout> {
  /** Under `content/`: a folder, or for the `single` layout a file without its ending. */
  path: string;
  layout: Kind;
  /** What staff call one record, such as "gallery". */
  noun: string;
  /** What staff call them all, such as "Photo galleries". Made from `path`, if missing. */
  label?: string;
  /** The heading that the admin's menu lists it under. */
  section?: string;
  /** Puts it among the admin's common jobs, under these words. */
  job?: string;
  /** What the admin offers to start a new record from. */
  starters?: readonly Starter[];
  /** The admin then offers "New edition". */
  editions?: Editions;
  /** In the admin, editors may not change it. */
  ownersOnly?: boolean;
  /** What the store knows its records as. A new one is never given a key that it refers to. */
  storedAs?: 'form' | 'event' | 'download' | 'member';
  /** Keys that the store has another use for, even while it holds nothing under them. */
  reservedKeys?: readonly string[];
  schema: Schema;
  /** What the Markdown under the fields is for, in the `markdown` layout. */
  body?: { label: string; help?: string; required?: boolean; after?: string };
  /** The field that names a record, as a path. The default is `title`, `name` or else `date`. */
  titleFrom?: string;
  /** The page that shows a record. The default is the route that shows it with the fewest others. */
  address?(record: Entry<Schema>): string;
  /** For a record that also has a part of a shared page: that part's address, with its anchor. */
  listedAt?(record: Entry<Schema>): string;
  /** A record's file name, which then follows its values. By default a new one gets its date and title, for good. */
  fileName?(values: Values): string;
  recordFile?: string;
  /** The sub-folders that records must sit in. */
  groups?: readonly string[];
  /** By sub-folder. Made from its name, if missing. */
  groupLabels?: Record<string, string>;
  /** Slugs that the site cannot do without. */
  required?: readonly string[];
  /** In the `single` layout: the site does without its file. */
  optional?: boolean;
  /** Where this folder's documents are published. The default is `/pdfs/<path>/`. */
  downloadsAt?: string;
  /** By field: values that no two records of a group may share, which catches a copied file left unchanged. */
  identity?(record: Entry<Schema>): Record<string, string | undefined>;
  /** Rules that need the file's name or several fields. */
  check?(record: Entry<Schema>): Finding[];
  /** Rules that need the collection's other valid records, drafts included. */
  checkAmong?(record: Entry<Schema>, all: readonly Entry<Schema>[]): Finding[];
  /** Errors that depend on the one-record collections, such as the settings. `singles` has the valid ones, by name. */
  checkWithSingles?(record: Entry<Schema>, singles: Record<string, unknown>): Finding[];
  /** Warnings that depend on the date. None is an error, because a day's arrival must not stop the build. */
  warnOn?(record: Entry<Schema>, today: string): Finding[];
  /** What is fine in a trial, and stops `check --launch`. */
  beforeLaunch?(record: Entry<Schema>): Finding[];
  /** A day after which it leaves the site, besides `expires`. `singles` has the one-record collections, by name. */
  lastDay?(record: Entry<Schema>, singles: Record<string, unknown>): LastDay | undefined;
  /** In the site's settings: the languages that it is published in. */
  languages?(record: Entry<Schema>): readonly Language[];
  /** Ties, and collections with no order of their own, go by file name, 2 before 10. */
  compare?(a: Entry<Schema>, b: Entry<Schema>): number;
}

export function defineCollection<Schema extends z.ZodType, Kind extends Layout>(
  collection: Collection<Schema, Kind>,
): Collection<Schema, Kind> {
  return collection;
}

export type Collections = Record<string, Collection>;

export type ContentOf<All extends Collections> = {
  [Name in keyof All]: All[Name]['layout'] extends 'single'
    ? Entry<All[Name]['schema']> | (All[Name] extends { optional: true } ? undefined : never)
    : Entry<All[Name]['schema']>[];
};
