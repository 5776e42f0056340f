// Decides which member, and which of its offices, each row is about.
import { fold, squash } from '../../runtime/shared/text/fold.ts';
import type { Contact, Member, MemberCategory } from '../../templates/collections/members.ts';
import type { RosterRow } from './rows.ts';

export interface Firm {
  category: MemberCategory;
  rows: RosterRow[];
  /** Missing when the firm is new. */
  member: Member | undefined;
}

const LEGAL_ENDING = /[\s,]+(inc|incorporated|ltd|limited|ltee|corp|corporation)\.?$/;

/** The same for "Acme & Sons Ltd." and "ACME and Sons". */
function firmKey(company: string): string {
  return fold(company)
    .replace(LEGAL_ENDING, '')
    .replaceAll('&', 'and')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function agree(
  field: 'address' | 'city' | 'postal' | 'phone' | 'email' | 'name',
  a: Contact,
  b: Contact,
): boolean {
  return a[field] !== undefined && squash(a[field]) === squash(b[field] ?? '');
}

/** Zero when nothing suggests that the two are one office. */
function likeness(a: Contact, b: Contact): number {
  const clues = (['postal', 'phone', 'email', 'name'] as const).filter((field) => agree(field, a, b)).length;
  const place = agree('city', a, b) ? 5 + (agree('address', a, b) ? 5 : 0) : 0;
  return place + clues + Number(JSON.stringify(a) === JSON.stringify(b));
}

function namesake(row: RosterRow, candidates: readonly Member[]): Member | undefined {
  const key = firmKey(row.contact.company);
  const offices = candidates.flatMap((member) =>
    member.contacts
      .filter(({ company }) => firmKey(company) === key)
      .map((contact) => ({ member, score: likeness(contact, row.contact) })),
  );
  return offices.toSorted((a, b) => b.score - a.score)[0]?.member;
}

/** Firms may share a building, but not their front desk too. */
function underFormerName({ contact: row }: RosterRow, candidates: readonly Member[]): Member | undefined {
  return candidates.find(({ contacts }) =>
    contacts.some((old) => (['city', 'address', 'phone', 'email'] as const).every((field) => agree(field, old, row))),
  );
}

export function groupIntoFirms(rows: readonly RosterRow[], members: readonly Member[]): Firm[] {
  const inCategory = (category: string): Member[] => members.filter(({ group }) => group === category);
  const byKey = new Map<string, Firm>();
  for (const row of rows) {
    const member = namesake(row, inCategory(row.category));
    const key = member?.source ?? `${row.category} ${firmKey(row.contact.company)}`;
    const firm = byKey.get(key) ?? { category: row.category, rows: [], member };
    firm.rows.push(row);
    byKey.set(key, firm);
  }

  // A member that no row has claimed may have changed its category or its name, and should keep its profile.
  const firms = [...byKey.values()];
  for (const firm of firms.filter(({ member }) => !member)) {
    const unclaimed = members.filter((member) => !firms.some((other) => other.member === member));
    const matches = firm.rows.map((row) => namesake(row, unclaimed) ?? underFormerName(row, unclaimed));
    firm.member = matches.find(Boolean);
  }
  return firms;
}

/** For each office, the row that is about it. The closest pairs are made first. */
export function pairOffices(offices: readonly Contact[], rows: readonly RosterRow[]): (RosterRow | undefined)[] {
  const pairs = offices
    .flatMap((office, index) => rows.map((row) => ({ index, row, score: likeness(office, row.contact) })))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const paired: (RosterRow | undefined)[] = offices.map(() => undefined);
  for (const { index, row } of pairs) if (!paired[index] && !paired.includes(row)) paired[index] = row;
  return paired;
}
