// A spreadsheet may hold dues and home numbers, so the server never keeps one: each call brings it as its body.
import type { Lapsing, RosterLine, RowFault, WatchList } from '../../../templates/kit/roster.ts';
import type { Call, Nothing } from './call.ts';
import type { PublishResult } from './publishing.ts';
import type { FieldProblem } from './records.ts';

export interface RosterInfo {
  collection: string;
  needed: readonly string[];
  megabytes: number;
  lapsing: Lapsing;
}

export interface RosterChoices {
  sheet?: string | undefined;
  /** Takes away whatever the spreadsheet leaves out. */
  remove?: boolean | undefined;
}

export type RosterPreview =
  | { outcome: 'which-sheet'; message: string; sheets: string[] }
  /** `faults` are in the spreadsheet, and `problems` in the site. */
  | { outcome: 'refused'; faults: RowFault[]; problems: FieldProblem[] }
  /** `fingerprint` stands for exactly these changes, and is missing when there are none. */
  | { outcome: 'ready'; lines: RosterLine[]; notes: string[]; fingerprint?: string | undefined };

export interface RosterEndpoints {
  'GET /api/roster': Call<Nothing, WatchList[]>;
  'PUT /api/roster/preview': Call<RosterChoices, RosterPreview>;
  /** If the changes would now be others than those that were read, nothing is published. */
  'PUT /api/roster': Call<RosterChoices & { fingerprint: string }, PublishResult | { outcome: 'outdated' }>;
}

export const ROSTER_DOWNLOAD = '/api/roster/csv';
