// Which firms an address belongs to, by the latest build and the private files.
import type { Question } from '../../../shared/forms/questions.ts';
import { type Firm, type Firms, listedAddresses } from '../../../shared/members/firms.ts';
import { PRIVATE_FILE } from '../../private-file.ts';
import { firmLinkFor } from '../../staff/links.ts';
import { sameAddress } from '../../store/kinds.ts';
import {
  datedDocuments,
  type ExpiringDocument,
  memberFilesBilledTo,
  readMemberFile,
} from '../../store/member-files.ts';
import type { FormParts } from '../parts.ts';

let last: { text: string; firms: Firms } | undefined;

export function readFirms({ readSiteFile }: FormParts): Firms {
  const text = readSiteFile(PRIVATE_FILE);
  if (last?.text !== text) last = { text, firms: JSON.parse(text) };
  return last.firms;
}

export async function firmsAt(parts: FormParts, typed: string): Promise<Firm[]> {
  const billed = new Set((await memberFilesBilledTo(parts.store.documents, typed)).map(({ key }) => key));
  const isIt = (listed: string): boolean => sameAddress(listed) === sameAddress(typed);
  return readFirms(parts).firms.filter((firm) => billed.has(firm.key) || listedAddresses(firm).some(isIt));
}

/** Whoever has opened a link. */
export interface Holder {
  firm: Firm;
  email: string;
  /** The latest of each kind, where it has a date. */
  documents: ExpiringDocument[];
}

export const SENDER_QUESTIONS: readonly Question[] = [
  { name: 'company', label: 'Company', type: 'name' },
  { name: 'email', label: 'Email', type: 'email' },
];

export async function holderOf(parts: FormParts, token: string): Promise<Holder | undefined> {
  const link = await firmLinkFor(parts.store, token, parts.now());
  const firm = link && (await firmsAt(parts, link.email)).find(({ key }) => key === link.key);
  if (!firm) return undefined;
  return { firm, email: link.email, documents: datedDocuments(await readMemberFile(parts.store.documents, firm.key)) };
}
