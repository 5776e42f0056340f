// The contract between the admin's server and its app. Input is the query of a GET, and a JSON body otherwise.
import type { AccountEndpoints } from './accounts.ts';
import type { Call, Nothing } from './call.ts';
import type { InboxEndpoints } from './inbox.ts';
import type { FileVerdict, LaunchPlan, OfferedFile } from './launching.ts';
import type { MailingEndpoints } from './mailings.ts';
import type { MemberFileEndpoints } from './member-file.ts';
import type { Invitation, Person, Role, Session } from './people.ts';
import type { ProposalEndpoints } from './proposals.ts';
import type { Commit, Home, PublishResult, Status } from './publishing.ts';
import type {
  CollectionInfo,
  Edit,
  FieldProblem,
  LinkTarget,
  Mention,
  OpenRecord,
  RecordKey,
  RecordSummary,
  SavedWork,
  TranslationRow,
  Upload,
  UploadLimits,
  Version,
  Work,
} from './records.ts';
import type { RenewalEndpoints } from './renewals.ts';
import type { RosterEndpoints, RosterInfo } from './roster.ts';

export interface Catalogue {
  collections: CollectionInfo[];
  /** Where visitors see the site, with a final slash, if that is known. */
  siteUrl?: string | undefined;
  today: string;
  /** The site is published in French too. */
  hasFrench: boolean;
  limits: UploadLimits;
  roster?: RosterInfo | undefined;
  /** The order of the menu's headings. Any others follow. */
  sections: readonly string[];
  /** The site's own map tiles, for placing a pin. */
  map?: { tiles: string; attribution: string } | undefined;
}

/** The body of every answer that is not a 200. A 401 means "sign in again", and a 403 "not with your role". */
export interface Refusal {
  /** In words for staff. */
  message: string;
  /** With a 409 from `PUT /api/work`: what another tab of the same person has saved since. */
  work?: Work;
}

export interface Endpoints
  extends AccountEndpoints,
    InboxEndpoints,
    MailingEndpoints,
    MemberFileEndpoints,
    ProposalEndpoints,
    RenewalEndpoints,
    RosterEndpoints {
  'GET /api/session': Call<Nothing, Session>;
  /** Answers alike whether or not the address has an account. */
  'POST /api/session/code': Call<{ email: string }, Nothing>;
  'POST /api/session': Call<{ email: string; code: string }, Session>;
  'DELETE /api/session': Call<Nothing, Nothing>;
  /** Makes the first owner, and signs them in. */
  'POST /api/setup': Call<{ token: string; email: string; name: string }, Session>;

  'GET /api/people': Call<Nothing, Person[]>;
  /** Somebody who is already there gets the name and the role, and a new code. */
  'POST /api/people': Call<{ email: string; name: string; role: Role }, Invitation>;
  'POST /api/people/code': Call<{ id: string }, Invitation>;
  'PUT /api/people': Call<{ id: string; name: string; role: Role }, Person>;
  'DELETE /api/people': Call<{ id: string }, Nothing>;

  /** `failure` is why the latest daily copy failed. */
  'GET /api/backups': Call<Nothing, { failure?: string | undefined; holdsSubmissions: boolean }>;
  /** Makes a full backup, and says where to fetch it. */
  'POST /api/backups': Call<Nothing, { url: string }>;

  'GET /api/catalogue': Call<Nothing, Catalogue>;
  'GET /api/home': Call<Nothing, Home>;
  /** In the site's order, after any that are new and unpublished. With no collection, every record. */
  'GET /api/records': Call<{ collection?: string }, RecordSummary[]>;
  'GET /api/record': Call<{ key: RecordKey }, OpenRecord>;
  /** The first in each record that this person may change. `more` says that the search stopped early. */
  'GET /api/mentions': Call<{ words: string; collection?: string }, { mentions: Mention[]; more: boolean }>;
  /** Of the records that this person may change. */
  'GET /api/translations': Call<Nothing, TranslationRow[]>;
  'GET /api/link-targets': Call<Nothing, LinkTarget[]>;
  'GET /api/links-here': Call<{ key: RecordKey }, RecordSummary[]>;
  /** The records that name this one in a field, as an event names its form. */
  'GET /api/referencing-records': Call<{ key: RecordKey }, RecordSummary[]>;

  /** `revision` is the one last seen, or 0 when there was no work. An edit that changes nothing is dropped. */
  'PUT /api/work': Call<{ key: RecordKey; base: Version | null; edit: Edit; revision: number }, SavedWork>;
  'DELETE /api/work': Call<{ key: RecordKey }, Nothing>;
  /** Starts a new record as unpublished work, with the values and files of another. */
  'POST /api/duplicate': Call<{ key: RecordKey }, { key: RecordKey }>;
  /** Checks the saved work against the whole site, links included. */
  'POST /api/check': Call<{ key: RecordKey }, FieldProblem[]>;

  /** Which of these the server already holds, so that a retry sends only the rest. */
  'POST /api/uploads/known': Call<{ files: { hash: string; name: string }[] }, Upload[]>;
  /** The input is in the query, and the body is the file itself. */
  'PUT /api/uploads': Call<{ hash: string; name: string }, Upload>;

  /** Publishes the saved work, and answers once the site has been rebuilt. */
  'POST /api/publish': Call<{ key: RecordKey }, PublishResult>;
  /** Removes the record, and the files that only it uses. */
  'POST /api/delete': Call<{ key: RecordKey; hash: string }, PublishResult>;
  'GET /api/status': Call<Nothing, Status>;
  /** Tries now rather than at the next retry. `keep` settles a conflict, and must name each file in it. */
  'POST /api/push': Call<{ keep?: Record<RecordKey, 'here' | 'remote'> }, Status>;

  'GET /api/launch': Call<Nothing, LaunchPlan>;
  /** Removes the samples that can go from these collections, in one commit. */
  'POST /api/remove-samples': Call<{ collections: string[] }, PublishResult>;
  /** What would become of each of many dated documents, in the order given. */
  'POST /api/filing/plan': Call<{ collection: string; files: OfferedFile[] }, FileVerdict[]>;
  /** Publishes those that are beyond doubt, in one commit. */
  'POST /api/filing': Call<{ collection: string; files: OfferedFile[] }, PublishResult>;

  /** Newest first. `skip` is how many are already on screen, and `deleted` keeps only deletions. */
  'GET /api/history': Call<{ key?: RecordKey; skip?: number; deleted?: boolean }, { commits: Commit[]; more: boolean }>;
  /** Brings back a record, with its files, as it was just before or just after a commit. */
  'POST /api/restore': Call<{ key: RecordKey; commit: string; side: 'before' | 'after' }, PublishResult>;
  /** Reverses a whole commit, unless one of its files has changed since. */
  'POST /api/undo': Call<{ commit: string }, PublishResult>;
}

export type Endpoint = keyof Endpoints;
export type InputOf<Name extends Endpoint> = Endpoints[Name]['input'];
export type OutputOf<Name extends Endpoint> = Endpoints[Name]['output'];
