// A member's private file, for owners alone. Each call changes one thing, and names what it replaces.
import type { Call, Nothing } from './call.ts';
import type { RecordKey } from './records.ts';

export interface BillingContact {
  name: string;
  email: string;
}

export interface DocumentDetails {
  label: string;
  /** Its last good day, as YYYY-MM-DD. */
  expires?: string | undefined;
}

export interface PrivateDocument extends DocumentDetails {
  fileId: string;
  /** Unset while it has long to run, has no last day, or has been renewed. */
  due?: 'soon' | 'over' | undefined;
}

/** What the store knows the member by. It outlives a move, as the record's file does not. */
interface OfMember {
  member: string;
}

export interface PrivateFile extends OfMember {
  billingContacts: BillingContact[];
  notes: string;
  documents: PrivateDocument[];
}

/** The private file of a member that has been deleted. */
export interface LeftFile extends OfMember {
  /** Such as "2 documents, notes". */
  holds: string;
}

export const MOST_CONTACTS = 20;
export const LONGEST_NOTES = 20_000;
export const LONGEST_LINE = 200;

export interface MemberFileEndpoints {
  'GET /api/member-file': Call<{ key: RecordKey }, PrivateFile>;
  'GET /api/member-file/left': Call<Nothing, LeftFile[]>;
  /** Only that of a deleted member. */
  'DELETE /api/member-file': Call<OfMember, Nothing>;
  /** `theirs` is what somebody else has saved since `was`. Nothing is then overwritten. */
  'PUT /api/member-file/notes': Call<OfMember & { was: string; notes: string }, { theirs?: string | undefined }>;
  /** With no `was` it adds one, and with no `contact` it removes one. */
  'PUT /api/member-file/contact': Call<
    OfMember & { was?: BillingContact | undefined; contact?: BillingContact | undefined },
    Nothing
  >;
  /** The input is in the query, and the body is the file itself. */
  'POST /api/member-file/document': Call<OfMember & DocumentDetails & { name: string }, Nothing>;
  'PUT /api/member-file/document': Call<OfMember & DocumentDetails & { fileId: string; was: DocumentDetails }, Nothing>;
  'DELETE /api/member-file/document': Call<OfMember & { fileId: string }, Nothing>;
}
