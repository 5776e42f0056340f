// What a database must do to hold a store. The rules are written once, over this, in assemble.ts and its parts.
import type { Mail, Page, PageQuery, Ref, Store, StoredForm, Submission } from './store.ts';

export interface Reader {
  get(ref: Ref): Promise<Submission | undefined>;
  /** The submissions that have this among their `keysOf`, in any order. */
  find(key: string): Promise<Submission[]>;
  /** Waiting submissions, by turn. */
  firstInLine(kind: string, count: number): Promise<Submission[]>;
  form(kind: string): Promise<StoredForm | undefined>;
  mail(ref: Ref): Promise<Mail | undefined>;
}

export interface Writer {
  create(submission: Submission): void;
  /** Saves all that is not the record itself. */
  update(submission: Submission): void;
  remove(ref: Ref): void;
  putForm(form: StoredForm): void;
  putMail(mail: Mail): void;
  removeMail(ref: Ref): void;
}

/** It must do all its reading before it writes, and may be run more than once. */
export type Work<Result> = (read: Reader, write: Writer) => Promise<Result>;

type Passed = 'name' | 'count' | 'scrub' | 'waitingMail' | 'refusedMail' | 'address' | 'setAddress' | 'close';

export interface Engine extends Pick<Store, Passed> {
  read: Reader;
  /** Whole or not at all, and as if alone. `contested` names a form whose places it may change. */
  transact<Result>(work: Work<Result>, contested?: string): Promise<Result>;
  /** Looks through a bounded number of records, and gives those that match. There may be more than the limit. */
  step(kind: string, query: PageQuery): Promise<Page>;
  /** How many steps one page may take. */
  mostSteps: number;
  forms(): Promise<StoredForm[]>;
  /** At least the records that `find` cannot see yet. */
  unindexed(kind: string): Promise<Submission[]>;
  /** Indexes those, passing to `adopt` each that a browser may have written. */
  catchUp(now: number, adopt: (ref: Ref) => Promise<Submission | undefined>): Promise<void>;
}
