// The rules of the office's member spreadsheet: rows in, changes to members out.
import { companyOf, type Member, members } from '../collections/members.ts';
import { graceDaysIn } from '../collections/membership.ts';
import { firmOf } from '../files/firms.ts';
import type { Roster, RosterChange, RosterContext, RosterPlan, RowFault, Sheet } from '../kit/roster.ts';
import { standingOn } from '../kit/schedule.ts';
import { CATEGORY_VIEWS } from '../member-categories.ts';
import { changeOf } from './changes.ts';
import { COLUMNS, CONTACT_FIELDS, findHeadings, NEEDED_COLUMNS } from './columns.ts';
import { duesRules } from './dues.ts';
import { type Firm, matcherOf } from './match.ts';
import { hasLapsed, statusOf, watchLists } from './membership.ts';
import { cellText, spotOf } from './office.ts';
import { serviceReaderOf } from './row.ts';
import { type ReadSheet, readSheet } from './sheet.ts';

/** One row for each office, in the order of the site. */
function tableOf({ records, ...terms }: RosterContext<Member>): (string | number)[][] {
  const listed = records.filter(({ draft }) => !draft).sort(members.compare);
  const rows = CATEGORY_VIEWS.flatMap(({ id, label }) =>
    listed
      .filter(({ group }) => group === id)
      .flatMap((member) =>
        member.contacts.map((contact) => {
          const cells: Record<string, string | number | undefined> = {
            ...Object.fromEntries(CONTACT_FIELDS.map((field) => [field, cellText(contact, field)])),
            // Half a position is no pin, and the import would refuse it.
            latitude: spotOf(contact) && contact.latitude,
            longitude: spotOf(contact) && contact.longitude,
            category: label,
            services: member.services.join(', '),
            status: statusOf(hasLapsed(member, terms)),
            paidUntil: member.paidUntil,
          };
          return COLUMNS.map((column) => cells[column] ?? '');
        }),
      ),
  );
  return [[...COLUMNS], ...rows];
}

const MOST_ROWS_OF_A_FIRM = 100;

function firmFaults({ rows }: Firm, { nameOf }: ReadSheet): RowFault[] {
  const extra = rows[MOST_ROWS_OF_A_FIRM];
  if (extra) {
    const message = `${extra.contact.company} has more than ${MOST_ROWS_OF_A_FIRM} rows, the limit.`;
    return [{ row: extra.number, column: nameOf('company'), message, hint: 'Check that this column names the firm.' }];
  }
  return ([['lapsed', 'status'] as const, ['paidUntil', 'paidUntil'] as const] as const).flatMap(([field, column]) => {
    const [first, ...others] = rows.filter((row) => row[field] !== undefined);
    return others
      .filter((row) => row[field] !== first?.[field])
      .map((row) => ({
        row: row.number,
        column: nameOf(column),
        message: `This differs from row ${first?.number}, which is the same firm.`,
        hint: 'A membership is the whole firm’s. Make its rows agree, or fill in only one.',
      }));
  });
}

/** Each category numbers its own members, so one that arrives may find its number in use. */
function withTakenIds(firms: readonly Firm[], remaining: readonly Member[]): Set<Firm> {
  const moving = firms.filter(({ member, category }) => member?.id && member.group !== category);
  const movers = new Set(moving.map(({ member }) => member));
  const taken = new Set(remaining.filter((member) => !movers.has(member)).map(({ group, id }) => `${group} ${id}`));
  return new Set(moving.filter(({ member, category }) => taken.size === taken.add(`${category} ${member?.id}`).size));
}

function plan(sheet: Sheet, { records, ...terms }: RosterContext<Member>, remove: boolean): RosterPlan {
  const read = readSheet(sheet);
  const matcher = matcherOf(records);
  const firms = matcher.groupIntoFirms(read.rows);
  const faults = [...read.faults, ...firms.flatMap((firm) => firmFaults(firm, read))].sort((a, b) => a.row - b.row);
  if (faults.length > 0) return { faults, notes: read.notes, changes: [] };

  const listed = new Set(firms.map(({ member }) => member));
  const partlyHidden = new Set<Member | undefined>(read.setAside.flatMap(matcher.candidatesFor));
  // A draft or a lapsed member is off the site already, and its file is being kept on purpose.
  const absent = new Set(
    records.filter((member) => {
      return !listed.has(member) && !partlyHidden.has(member) && standingOn(member, terms.today) === 'live';
    }),
  );
  const remaining = records.filter((member) => !remove || !absent.has(member));
  const [services, takenIds] = [serviceReaderOf(records), withTakenIds(firms, remaining)];
  const changes = firms.map((firm) => {
    const isPartial = partlyHidden.has(firm.member);
    return changeOf(firm, { ...terms, remove, isPartial, services, idIsTaken: takenIds.has(firm) });
  });
  const missing = [...absent].map(
    (member): RosterChange => ({
      ...{ outcome: remove ? 'removed' : 'absent', title: companyOf(member), group: member.group },
      ...{ source: member.source, row: undefined, details: [], kept: [], edit: (values) => values },
    }),
  );
  return { faults, notes: [...read.notes, ...services.notes], changes: [...changes, ...missing] };
}

export const roster: Roster<Member> = {
  collection: members,
  columns: COLUMNS,
  needed: NEEDED_COLUMNS,
  findHeadings,
  plan,
  table: tableOf,
  firmOf,
  dues: duesRules,
  lapsing: (singles) => ({ flag: 'lapsed', date: 'paidUntil', graceDays: graceDaysIn(singles) }),
  watchLists,
};
