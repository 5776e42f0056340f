// Each member's private file, under the key of its record. It never enters git or the built site.
import { type Firm, listedAddresses } from '../../shared/members/firms.ts';
import { fold } from '../../shared/text/fold.ts';
import type { Language } from '../../shared/text/language.ts';
import { KEYS } from './collections.ts';
import { type Collection, type Documents, find, type Reader, type Work } from './documents.ts';
import { discardFiles, keepFiles, type Owner, releaseFiles } from './files.ts';
import { sameAddress } from './kinds.ts';

export interface BillingContact {
  name: string;
  email: string;
}

export interface MemberDocument {
  /** Such as "Certificate of insurance". */
  label: string;
  /** The id of a stored file, which also names this entry. */
  fileId: string;
  /** Its last good day, as YYYY-MM-DD. */
  expires?: string | undefined;
  addedAt: number;
}

export interface MemberFile {
  key: string;
  billingContacts: BillingContact[];
  /** Of its invoices, once the firm or an owner has chosen one. */
  language?: Language | undefined;
  notes: string;
  /** Oldest first. */
  documents: MemberDocument[];
}

export interface ExpiringDocument extends MemberDocument {
  /** The member's. */
  key: string;
  expires: string;
}

/** How many days ahead counts as "about to run out". */
export const NOTICE_DAYS = 30;

const billedAt = (address: string): string => KEYS.address('billing', address);
const dayNumber = (day: string): number => Number(day.replaceAll('-', ''));

/** Of those with one label, only the last to run out: a renewed certificate ends the reminders for the old one. */
export function datedDocuments({ key, documents }: MemberFile): ExpiringDocument[] {
  const dated = documents.flatMap(({ expires, ...document }) => (expires ? [{ ...document, key, expires }] : []));
  dated.sort((a, b) => a.expires.localeCompare(b.expires));
  return [...new Map(dated.map((document) => [fold(document.label), document])).values()];
}

export const MEMBER_FILES: Collection<MemberFile> = {
  name: 'member-files',
  idOf: ({ key }) => key,
  keysOf(file) {
    const days = datedDocuments(file).map(({ expires }) => dayNumber(expires));
    return {
      all: 0,
      ...Object.fromEntries(file.billingContacts.map(({ email }) => [billedAt(email), 0])),
      ...(days.length > 0 && { expires: Math.min(...days) }),
    };
  },
};

/** An empty one, when nothing is stored. */
export async function readMemberFile(read: Reader, key: string): Promise<MemberFile> {
  return (await read.get(MEMBER_FILES, key)) ?? { key, billingContacts: [], notes: '', documents: [] };
}

/** For `transact`, or as one step of a larger transaction. A file left empty is deleted. */
export function changeMemberFile(key: string, change: (file: MemberFile) => MemberFile): Work<MemberFile> {
  return async (read, write) => {
    const file = change(await readMemberFile(read, key));
    const isEmpty = !file.notes && !file.language && file.billingContacts.length + file.documents.length === 0;
    if (isEmpty) write.delete(MEMBER_FILES, key);
    else write.put(MEMBER_FILES, file);
    return file;
  };
}

const asOwner = (key: string): Owner => `member ${key}`;

/** It keeps the stored files too, whoever else lets go of them. Doing it again changes nothing. */
export function addMemberDocuments(key: string, added: readonly MemberDocument[]): Work<MemberFile> {
  return async (read, write) => {
    const files = added.map(({ fileId }) => ({ id: fileId }));
    await keepFiles(asOwner(key), files)(read, write);
    return changeMemberFile(key, (file) => {
      const isNew = ({ fileId }: MemberDocument): boolean => !file.documents.some((held) => held.fileId === fileId);
      return { ...file, documents: [...file.documents, ...added.filter(isNew)] };
    })(read, write);
  };
}

/** Its bytes go too, unless the application that brought it is still stored. */
export async function removeMemberDocument(store: Documents, key: string, id: string): Promise<void> {
  await store.transact(async (read, write) => {
    await releaseFiles(asOwner(key), [{ id }])(read, write);
    const others = (file: MemberFile): MemberDocument[] => file.documents.filter(({ fileId }) => fileId !== id);
    await changeMemberFile(key, (file) => ({ ...file, documents: others(file) }))(read, write);
  });
  await discardFiles(store, [{ id }]);
}

/** The file goes last, so that a removal cut short can be finished. */
export async function removeMemberFile(store: Documents, key: string): Promise<void> {
  for (const { fileId } of (await readMemberFile(store, key)).documents) await removeMemberDocument(store, key, fileId);
  await store.transact(async (_, write) => write.delete(MEMBER_FILES, key));
  await store.scrub();
}

/** The files that have this address as a billing contact, however it was typed. */
export function memberFilesBilledTo(read: Reader, address: string): Promise<MemberFile[]> {
  return find(read, MEMBER_FILES, billedAt(address));
}

/** Its billing contacts, or else the first address that it lists. */
export function invoiceAddresses(firm: Firm, file: MemberFile | undefined): string[] {
  const contacts = file?.billingContacts.map(({ email }) => email) ?? [];
  return contacts.length > 0 ? contacts : listedAddresses(firm).slice(0, 1);
}

export function isBilledAt({ email }: BillingContact, address: string): boolean {
  return sameAddress(email) === sameAddress(address);
}

/** This address, each time that it is a billing contact, with the key of that member. */
export async function billingContactsAt(read: Reader, address: string): Promise<(BillingContact & { key: string })[]> {
  return (await memberFilesBilledTo(read, address)).flatMap(({ key, billingContacts }) =>
    billingContacts.filter((contact) => isBilledAt(contact, address)).map((contact) => ({ ...contact, key })),
  );
}

/** Resolves to how many files had it. */
export async function removeBillingContact(store: Documents, address: string): Promise<number> {
  const files = await memberFilesBilledTo(store, address);
  const without = (file: MemberFile): MemberFile => ({
    ...file,
    billingContacts: file.billingContacts.filter((contact) => !isBilledAt(contact, address)),
  });
  for (const { key } of files) await store.transact(changeMemberFile(key, without));
  return files.length;
}

export function allMemberFiles(read: Reader): Promise<MemberFile[]> {
  return find(read, MEMBER_FILES, 'all');
}

/** Those whose last good day is `lastDay` or earlier, the soonest first. Their member may have lapsed or be deleted. */
export async function expiringDocuments(store: Documents, lastDay: string): Promise<ExpiringDocument[]> {
  const { documents: files } = await store.query(MEMBER_FILES, { key: 'expires', before: dayNumber(lastDay) + 1 });
  const due = files.flatMap(datedDocuments).filter(({ expires }) => expires <= lastDay);
  return due.sort((a, b) => a.expires.localeCompare(b.expires));
}
