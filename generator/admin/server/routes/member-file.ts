import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import type { Request } from 'express';
import * as z from 'zod';
import { FileFault, receiveFile, tidyFileName } from '../../../../runtime/server/forms/receive-file.ts';
import type { Documents } from '../../../../runtime/server/store/documents.ts';
import { discardFiles, openFile } from '../../../../runtime/server/store/files.ts';
import {
  addMemberDocuments,
  allMemberFiles,
  changeMemberFile,
  datedDocuments,
  isBilledAt,
  MEMBER_FILES,
  type MemberFile,
  NOTICE_DAYS,
  readMemberFile,
  removeMemberDocument,
  removeMemberFile,
} from '../../../../runtime/server/store/member-files.ts';
import { canReplyTo } from '../../../../runtime/shared/forms/address.ts';
import { FILE_MEGABYTES, MEGABYTE } from '../../../../runtime/shared/forms/file-limits.ts';
import { countOf } from '../../../../runtime/shared/text/count.ts';
import { addDays, isRealDate } from '../../../../runtime/shared/text/dates.ts';
import type { LoadedRecord } from '../../../content/record.ts';
import type { InputOf } from '../../api/endpoints.ts';
import {
  type DocumentDetails,
  LONGEST_LINE,
  LONGEST_NOTES,
  MOST_CONTACTS,
  type PrivateFile,
} from '../../api/member-file.ts';
import type { Admin } from '../admin.ts';
import { endpoint, fileEndpoint, nothing, type Route, sizeOfBody } from '../http/route.ts';
import { Refused } from '../refused.ts';

const MOST_DOCUMENTS = 200;
const CHANGED =
  'Somebody else has just changed or removed this, so nothing was saved. Close this to see how it is now.';

const line = z.string().trim().max(LONGEST_LINE);
const ofMember = z.object({ member: z.string() });
const contact = z.object({
  name: line,
  email: line.refine(canReplyTo, 'Type one e-mail address, such as pat@example.com.'),
});
const contactChange = ofMember.extend({
  was: z.object({ name: z.string(), email: z.string() }).optional(),
  contact: contact.optional(),
});
const notesChange = ofMember.extend({
  was: z.string(),
  notes: z.string().trim().max(LONGEST_NOTES, `Notes can be ${LONGEST_NOTES} characters long.`),
});
const ofDocument = ofMember.extend({ fileId: z.uuid() });
const details = ofMember.extend({
  label: line.min(1, 'Say what the document is.'),
  expires: z.iso.date().refine(isRealDate).optional(),
});
const newDocument = details.extend({ name: z.string().min(1) });
const documentChange = details.extend({
  fileId: z.string(),
  was: z.object({ label: z.string(), expires: z.string().optional() }),
});

async function findMember({ site, authoring }: Admin, isIt: (record: LoadedRecord) => boolean): Promise<string> {
  const { records } = await authoring.load();
  const record = records.find((each) => each.collection === site.roster?.collection && isIt(each));
  if (!record) throw new Refused(404, 'This member has been moved or deleted. Open it again from the list.');
  // Its key may be on a line that could not be read.
  if (!record.entry) throw new Refused(409, 'Mend this member and publish it. Its private file will then open.');
  return record.key;
}

async function withFileOf<Result>(
  admin: Admin,
  member: string,
  work: (store: Documents) => Promise<Result>,
): Promise<Result> {
  await findMember(admin, ({ key }) => key === member);
  return admin.submissions.inStore(work);
}

/** None while a member cannot be read, since its key may be on the line at fault. */
async function filesLeft({ site, authoring }: Admin, store: Documents): Promise<MemberFile[]> {
  const members = (await authoring.load()).records.filter(({ collection }) => collection === site.roster?.collection);
  if (members.some(({ entry }) => !entry)) return [];
  const keys = new Set(members.map(({ key }) => key));
  return (await allMemberFiles(store)).filter(({ key }) => !keys.has(key));
}

function contentsOf({ documents, billingContacts, notes, language }: MemberFile): string {
  const parts = [
    documents.length > 0 && countOf(documents.length, 'document'),
    billingContacts.length > 0 && countOf(billingContacts.length, 'billing contact'),
    notes && 'notes',
    language && 'a choice of language',
  ];
  return parts.filter(Boolean).join(', ');
}

function shown(file: MemberFile, today: string): PrivateFile {
  const { key: member, billingContacts, notes } = file;
  const due = datedDocuments(file).filter(({ expires }) => expires <= addDays(today, NOTICE_DAYS));
  const documents = file.documents.toReversed().map(({ fileId, label, expires }) => {
    const isDue = expires && due.some((each) => each.fileId === fileId);
    return { fileId, label, expires, due: isDue ? (expires < today ? 'over' : 'soon') : undefined } as const;
  });
  return { member, billingContacts, notes, documents };
}

function withContact(file: MemberFile, { was, contact }: InputOf<'PUT /api/member-file/contact'>): MemberFile {
  const all = file.billingContacts;
  const at = all.findIndex((each) => isDeepStrictEqual(each, was));
  // A second try, after the first one's answer was lost.
  const isDone = contact
    ? all.some((each) => isDeepStrictEqual(each, contact))
    : !all.some((each) => isBilledAt(each, was?.email ?? ''));
  if (at < 0 && isDone) return file;
  if (at < 0 && was) throw new Refused(409, CHANGED);
  if (contact && all.some((each, index) => index !== at && isBilledAt(each, contact.email))) {
    throw new Refused(409, `${contact.email} is already a billing contact of this member.`);
  }
  if (at < 0 && all.length >= MOST_CONTACTS)
    throw new Refused(409, `A member can have ${MOST_CONTACTS} billing contacts. Remove one first.`);
  return { ...file, billingContacts: all.toSpliced(at < 0 ? all.length : at, 1, ...(contact ? [contact] : [])) };
}

function hasDetails(document: DocumentDetails, { label, expires }: DocumentDetails): boolean {
  return document.label === label && document.expires === expires;
}

async function bodyOf(request: Request, name: string): Promise<Buffer> {
  if (sizeOfBody(request) > FILE_MEGABYTES * MEGABYTE)
    throw new Refused(413, `${name} is larger than ${FILE_MEGABYTES} MB, the limit.`);
  return buffer(request);
}

async function addDocument(
  store: Documents,
  input: InputOf<'POST /api/member-file/document'>,
  bytes: Buffer,
): Promise<void> {
  const { member, name, label, expires } = input;
  const { documents } = await readMemberFile(store, member);
  if (documents.length >= MOST_DOCUMENTS)
    throw new Refused(409, `A member can have ${MOST_DOCUMENTS} documents. Remove an old one first.`);
  const chunks = Readable.from([bytes])[Symbol.asyncIterator]();
  const file = await receiveFile(store, { name: tidyFileName(name), chunks }).catch((failure) => {
    if (!(failure instanceof FileFault)) throw failure;
    throw new Refused(
      422,
      `${name} is not a PDF, JPEG, PNG, HEIC, Word or Excel file. Save it as a PDF, or choose another.`,
    );
  });
  // A second try, after the first one's answer was lost.
  for (const { fileId } of documents.filter((each) => hasDetails(each, input))) {
    if ((await openFile(store, fileId))?.hash === file.hash) return discardFiles(store, [file]);
  }
  await store.transact(addMemberDocuments(member, [{ label, expires, fileId: file.id, addedAt: Date.now() }]));
}

export const memberFileRoutes: Route[] = [
  endpoint('GET /api/member-file', 'owner', z.object({ key: z.string() }), async ({ key }, { admin }) => {
    const member = await findMember(admin, ({ file }) => file.path === key);
    return shown(await admin.submissions.inStore((store) => readMemberFile(store, member)), admin.options.today());
  }),

  endpoint('GET /api/member-file/left', 'owner', nothing, async (_, { admin }) => {
    const files = await admin.submissions.inStore((store) => filesLeft(admin, store));
    return files.map((file) => ({ member: file.key, holds: contentsOf(file) }));
  }),

  endpoint('DELETE /api/member-file', 'owner', ofMember, ({ member }, { admin }) =>
    admin.submissions.inStore(async (documents) => {
      if ((await filesLeft(admin, documents)).some(({ key }) => key === member))
        await removeMemberFile(documents, member);
      else if (await documents.get(MEMBER_FILES, member))
        throw new Refused(409, 'This member is back, or a member needs mending, so the private file was kept.');
    }),
  ),

  endpoint('PUT /api/member-file/notes', 'owner', notesChange, async ({ member, was, notes }, { admin }) => {
    const change = changeMemberFile(member, (file) => (file.notes === was ? { ...file, notes } : file));
    const saved = await withFileOf(admin, member, (store) => store.transact(change));
    return saved.notes === notes ? {} : { theirs: saved.notes };
  }),

  endpoint('PUT /api/member-file/contact', 'owner', contactChange, async (input, { admin }) => {
    const change = changeMemberFile(input.member, (file) => withContact(file, input));
    await withFileOf(admin, input.member, (store) => store.transact(change));
  }),

  fileEndpoint('POST /api/member-file/document', 'owner', newDocument, async (input, { admin, request }) => {
    const bytes = await bodyOf(request, input.name);
    await withFileOf(admin, input.member, (store) => addDocument(store, input, bytes));
  }),

  endpoint('PUT /api/member-file/document', 'owner', documentChange, async (input, { admin }) => {
    const { member, fileId, was, label, expires } = input;
    const change = changeMemberFile(member, (file) => {
      const held = file.documents.find((each) => each.fileId === fileId);
      if (!held || ![was, { label, expires }].some((each) => hasDetails(held, each))) throw new Refused(409, CHANGED);
      const documents = file.documents.map((each) => (each === held ? { ...held, label, expires } : each));
      return { ...file, documents };
    });
    await withFileOf(admin, member, (store) => store.transact(change));
  }),

  endpoint('DELETE /api/member-file/document', 'owner', ofDocument, ({ member, fileId }, { admin }) =>
    withFileOf(admin, member, (store) => removeMemberDocument(store, member, fileId)),
  ),
];
