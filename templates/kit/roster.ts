// What a site offers so that one collection can be kept in a spreadsheet. The generator reads the file and writes the records.
import type { Buyer } from '../../runtime/shared/billing/accounts.ts';
import type { Tax } from '../../runtime/shared/billing/money.ts';
import type { Firm } from '../../runtime/shared/members/firms.ts';
import type { Language } from '../../runtime/shared/text/language.ts';
import type { Collection, RecordFacts } from './collection.ts';
import type { Values } from './description.ts';

export interface SheetRow {
  /** As the spreadsheet numbers it. */
  number: number;
  /** By column, as shown, with a date as YYYY-MM-DD. A workbook's has gaps. */
  cells: readonly string[];
  /** By column, the address behind a cell's words. */
  links?: Record<number, string>;
  /** Why someone who reads the sheet would pass over it. */
  setAside?: 'hidden' | 'struck through' | undefined;
}

export interface Sheet {
  /** Only those with something in them. */
  rows: SheetRow[];
  hiddenColumns: readonly number[];
  /** In a text file, a stray comma pushes cells into the wrong columns. */
  isText: boolean;
}

export interface RowFault {
  row: number;
  /** Such as `E (Phone #)`. */
  column?: string | undefined;
  message: string;
  hint: string;
}

/** What a roster means for one record, in words for a report. */
export interface RosterLine {
  /** `absent` is missing from the roster, and kept. */
  outcome: 'added' | 'changed' | 'unchanged' | 'absent' | 'removed';
  title: string;
  group: string;
  details: string[];
  /** What stays although the roster lacks it. */
  kept: string[];
}

export interface RosterChange extends RosterLine {
  /** Missing when the record is new. */
  source: string | undefined;
  /** Its first row. */
  row: number | undefined;
  /** From what is typed in the record's file to what it should hold. */
  edit(values: Values): Values;
}

/** With any fault, there are no changes. */
export interface RosterPlan {
  faults: RowFault[];
  notes: string[];
  changes: RosterChange[];
}

export interface RosterContext<Entry> {
  /** Drafts and lapsed records too. */
  records: readonly Entry[];
  /** The one-record collections, by name. */
  singles: Record<string, unknown>;
  today: string;
}

/** Records that need watching, such as memberships that are about to lapse. */
export interface WatchList {
  /** Names it in the address of the admin's list. */
  id: string;
  title: string;
  /** Shown when it has no records. */
  whenEmpty: string;
  /** The most pressing first. A record may be there more than once. */
  records: { source: string; detail: string }[];
}

/** The fields that take a record off the site: a flag at once, and a date some days later. */
export interface Lapsing {
  flag: string;
  date: string;
  graceDays: number;
}

export interface DuesRules<Entry extends RecordFacts = RecordFacts> {
  /** Days after an invoice. */
  reminders: number[];
  /** For a year, before tax. Nothing, when its category has no dues. */
  priceOf(entry: Entry): { cents: number; taxes: Tax[]; isSample: boolean } | undefined;
  buyerOf(entry: Entry, chosen: Language | undefined): Omit<Buyer, 'emails'>;
  categoryOf(entry: Entry, language: Language): string;
}

export interface Roster<Entry extends RecordFacts = RecordFacts> {
  collection: Collection;
  columns: readonly string[];
  needed: readonly string[];
  /** The index of the row of headings, or -1. */
  findHeadings(rows: readonly Pick<SheetRow, 'cells'>[]): number;
  /** With `remove`, whatever the sheet leaves out is taken away. */
  plan(sheet: Sheet, context: RosterContext<Entry>, remove: boolean): RosterPlan;
  /** The headings, then the rows. Importing them changes nothing. */
  table(context: RosterContext<Entry>): (string | number)[][];
  /** A record as its own link and its invoices know it. */
  firmOf(entry: Entry): Firm;
  /** Nothing, until the settings have dues and billing. */
  dues(singles: Record<string, unknown>): DuesRules<Entry> | undefined;
  lapsing(singles: Record<string, unknown>): Lapsing;
  watchLists(context: RosterContext<Entry>): WatchList[];
}

/** A column as a spreadsheet names it: A, B, … Z, AA. */
export function columnLetter(index: number): string {
  return (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}
