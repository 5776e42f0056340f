import type { FieldProblem, RecordSummary } from './records.ts';

/** What removing the samples would do, and what it would leave to be rewritten. */
export interface LaunchPlan {
  /** How many samples can go, by collection. */
  going: { collection: string; count: number }[];
  staying: (RecordSummary & { why: string })[];
  /** Sample files and made-up details, in the records that stay. */
  placeholders: FieldProblem[];
}

/** An upload, under its name and folders on the sender's device. A `date` overrules the one in its name. */
export interface OfferedFile {
  hash: string;
  name: string;
  date?: string | undefined;
}

export type { Verdict as FileVerdict } from '../../authoring/filing.ts';
