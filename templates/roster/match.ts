// Decides which member each row is about.
import { fold, squash } from '../../runtime/shared/text/fold.ts';
import type { Contact, Member, MemberCategory } from '../collections/members.ts';
import type { Cells } from './cells.ts';
import { likeness } from './pairing.ts';
import type { RosterRow } from './row.ts';

export interface Firm {
  category: MemberCategory;
  rows: RosterRow[];
  /** Missing when the firm is new. */
  member: Member | undefined;
}

type Office = Pick<Cells, 'company' | 'address' | 'city' | 'phone' | 'email'>;
type Index = Map<string, { member: Member; contact: Contact }[]>;

const LEGAL_ENDING = /[\s,]+(inc|incorporated|ltd|limited|ltee|corp|corporation)\.?$/;

/** The same for "Acme & Sons Ltd." and "ACME and Sons". */
function nameKey({ company = '' }: Office): string {
  return fold(company)
    .replace(LEGAL_ENDING, '')
    .replaceAll('&', 'and')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Firms may share a building, but not their front desk too. Empty when a part is unknown. */
function deskKey({ city, address, phone, email }: Office): string {
  const parts = [city, address, phone, email].map((part) => squash(part ?? ''));
  return parts.every(Boolean) ? parts.join() : '';
}

function indexBy(keyOf: (office: Office) => string, members: readonly Member[]): Index {
  const index: Index = new Map();
  for (const member of members) {
    for (const contact of member.contacts) {
      const key = keyOf(contact);
      if (index.has(key)) index.get(key)?.push({ member, contact });
      else index.set(key, [{ member, contact }]);
    }
  }
  return index;
}

export interface Matcher {
  groupIntoFirms(rows: readonly RosterRow[]): Firm[];
  /** Every member that a row might be about. */
  candidatesFor(office: Office): Member[];
}

export function matcherOf(members: readonly Member[]): Matcher {
  const [byName, byDesk] = [indexBy(nameKey, members), indexBy(deskKey, members)];
  byDesk.delete('');

  function closest(index: Index, key: string, row: RosterRow, isFree: (member: Member) => boolean): Member | undefined {
    return index
      .get(key)
      ?.filter(({ member }) => isFree(member))
      .map(({ member, contact }) => ({ member, score: likeness(contact, row.contact) }))
      .sort((a, b) => b.score - a.score)[0]?.member;
  }

  function groupIntoFirms(rows: readonly RosterRow[]): Firm[] {
    const firms = new Map<Member | string, Firm>();
    function add(member: Member | undefined, row: RosterRow): void {
      const key = member ?? `${row.category} ${nameKey(row.contact)}`;
      const firm = firms.get(key) ?? { category: row.category, rows: [], member };
      firm.rows.push(row);
      firms.set(key, firm);
    }
    for (const row of rows) {
      add(
        closest(byName, nameKey(row.contact), row, ({ group }) => group === row.category),
        row,
      );
    }

    // A member that no row has claimed may have changed its category or its name, and should keep its profile.
    const staying = new Set(firms.keys());
    for (const [index, keyOf] of [[byName, nameKey] as const, [byDesk, deskKey] as const]) {
      for (const [key, firm] of [...firms].filter(([, { member }]) => !member)) {
        const isFree = (member: Member): boolean =>
          !staying.has(member) && (firms.get(member) ?? firm).category === firm.category;
        const found = firm.rows.map((row) => closest(index, keyOf(row.contact), row, isFree));
        const first = found.find(Boolean);
        if (!first) continue;
        firms.delete(key);
        for (const row of firm.rows) add(first, row);
      }
    }
    return [...firms.values()].sort((a, b) => (a.rows[0]?.number ?? 0) - (b.rows[0]?.number ?? 0));
  }

  const candidatesFor = (office: Office): Member[] =>
    [byName.get(nameKey(office)), byDesk.get(deskKey(office))].flatMap((found = []) => found.map((it) => it.member));

  return { groupIntoFirms, candidatesFor };
}
