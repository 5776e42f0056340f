import type { Conflict, FieldProblem, RecordKey, RecordSummary, Version } from './records.ts';

/** Only `published` changed anything. */
export type PublishResult =
  | { outcome: 'published'; commit: string; key?: RecordKey | undefined; status: Status }
  | { outcome: 'unchanged' }
  | { outcome: 'invalid'; problems: FieldProblem[] }
  | { outcome: 'conflict'; conflicts: Conflict[] };

export interface Status {
  /** The newest commit. When it moves, lists and records on screen may be out of date. */
  head: string;
  /**
   * - `live`: visitors see the newest commit.
   * - `sent`: it has reached the remote, whose workflow deploys it.
   * - `waiting`: it is safe here, and visitors will not see it until it has been pushed.
   * - `blocked`: it is safe here, and the site cannot be built until `problems` are mended.
   */
  site: 'building' | 'live' | 'sent' | 'waiting' | 'blocked';
  problems: FieldProblem[];
  /** Null without `--push`. */
  push: PushStatus | null;
}

export interface PushStatus {
  state: 'pushed' | 'pushing' | 'failed' | 'conflict';
  /** How many commits the remote lacks. */
  unpushed: number;
  /** Why it failed, in git's words. */
  message?: string | undefined;
  retryAt?: string | undefined;
  conflicts: PushConflict[];
}

/** A file changed both here and on the remote. Whichever is chosen, the other stays in the history. */
export interface PushConflict {
  key: RecordKey;
  collection?: string | undefined;
  title: string;
  /** Null when deleted on that side. A picture or document has a hash alone. */
  here: Version | null;
  remote: Version | null;
}

export interface RecordChange {
  key: RecordKey;
  /** Its key before, when the commit renamed it or changed its category. */
  movedFrom?: RecordKey | undefined;
  collection: string;
  title: string;
  /** Null when the commit added the record. */
  before: Version | null;
  /** Null when the commit deleted it. */
  after: Version | null;
}

export interface Commit {
  id: string;
  author: string;
  at: string;
  /** What changed, for a list. */
  title: string;
  /** The first line of its message. */
  subject: string;
  /** Made with git or on GitHub, not in the admin. */
  byHand: boolean;
  /** At most the first 50. */
  records: RecordChange[];
  moreRecords: number;
  /** Pictures and documents. */
  files: { path: string; change: 'added' | 'changed' | 'removed' }[];
}

export interface Home {
  unpublished: (RecordSummary & { savedAt: string; mine: boolean })[];
  scheduled: (RecordSummary & { on: string })[];
  /** Within 30 days. */
  expiring: (RecordSummary & { on: string })[];
  recent: Commit[];
  /** What remains before launch. */
  launch: { samples: RecordSummary[]; placeholders: FieldProblem[] };
}
