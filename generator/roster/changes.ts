// Works out what a roster changes, as edits to each member's file. It touches no file.
import { type Contact, companyOf, type Member, type MemberCategory } from '../../templates/collections/members.ts';
import type { YamlPath } from '../edit/yaml-patch.ts';
import type { YamlFields, YamlValue } from '../edit/yaml-writer.ts';
import { CONTACT_FIELDS } from './columns.ts';
import { type Firm, groupIntoFirms, pairOffices } from './match.ts';
import { cellText, mergeOffice } from './office.ts';
import type { RosterRow } from './rows.ts';

export interface MemberChange {
  outcome: 'added' | 'changed' | 'unchanged' | 'absent' | 'removed';
  company: string;
  category: MemberCategory;
  /** As it is now; missing when it is added. */
  member: Member | undefined;
  rows: RosterRow[];
  /** What the member will hold. */
  contacts: Contact[];
  services: string[];
  /** To be made in this order. */
  edits: [YamlPath, YamlValue | undefined][];
  /** For the report. */
  details: string[];
  /** What stays although the roster lacks it, for the report. */
  kept: string[];
}

export function contactFields(contact: Contact): YamlFields {
  return Object.fromEntries(CONTACT_FIELDS.map((field) => [field, cellText(contact, field)]));
}

function difference(field: string, before: string, after: string): string {
  return `${field}: ${before || '(blank)'} → ${after || '(blank)'}`;
}

function changeOffices(change: MemberChange, remove: boolean): void {
  const { member, rows, contacts, edits, details, kept } = change;
  const offices = member?.contacts ?? [];
  const paired = pairOffices(offices, rows);
  const dropped: number[] = [];

  for (const [index, old] of offices.entries()) {
    const row = paired[index];
    if (!row) {
      if (remove) {
        details.push(`${old.city} office: removed`);
        dropped.unshift(index);
      } else {
        kept.push(`its ${old.city} office`);
        contacts.push(old);
      }
      continue;
    }
    const { contact, notes, blanked } = mergeOffice(row, old, remove);
    if (!remove) kept.push(...blanked.map((field) => `the ${field} of its ${old.city} office`));
    const changed = CONTACT_FIELDS.filter((field) => cellText(old, field) !== cellText(contact, field));
    for (const field of changed) edits.push([['contacts', index, field], cellText(contact, field)]);
    const said = changed.map((field) => difference(field, cellText(old, field), cellText(contact, field)));
    details.push(...[...said, ...notes].map((detail) => `${old.city} office: ${detail}`));
    contacts.push(contact);
  }
  for (const [count, row] of rows.filter((each) => !paired.includes(each)).entries()) {
    const { contact, notes } = mergeOffice(row, undefined, remove);
    edits.push([['contacts', offices.length + count], contactFields(contact)]);
    details.push(...[...(member ? ['added'] : []), ...notes].map((detail) => `${contact.city} office: ${detail}`));
    contacts.push(contact);
  }
  for (const index of dropped) edits.push([['contacts', index], undefined]);
}

function changeServices(change: MemberChange, remove: boolean): void {
  const old = change.member?.services ?? [];
  const keyOf = (services: string[]): string => [...new Set(services.map((name) => name.toLowerCase()))].sort().join();
  const listed = change.rows
    .flatMap((row) => row.services)
    .filter((name, index, all) => all.findIndex((other) => other.toLowerCase() === name.toLowerCase()) === index);
  change.services = old;
  if (change.rows[0]?.cells.services === undefined || keyOf(listed) === keyOf(old)) return;
  if (listed.length === 0 && !remove) {
    change.kept.push('its services');
    return;
  }
  change.services = listed;
  change.edits.push([['services'], listed.length > 0 ? listed : undefined]);
  if (change.member) change.details.push(difference('services', old.join(', '), listed.join(', ')));
}

function untouched({ category, member, rows }: Firm, outcome: MemberChange['outcome']): MemberChange {
  const company = member ? companyOf(member) : (rows[0]?.contact.company ?? '');
  return { outcome, company, category, member, rows, contacts: [], services: [], edits: [], details: [], kept: [] };
}

function changeOf(firm: Firm, remove: boolean): MemberChange {
  const change = untouched(firm, 'added');
  const moves = firm.member && firm.member.group !== firm.category;
  if (moves) change.details.push(difference('category', firm.member?.group ?? '', firm.category));
  changeOffices(change, remove);
  changeServices(change, remove);
  if (firm.member) change.outcome = moves || change.edits.length > 0 ? 'changed' : 'unchanged';
  return change;
}

/** With `remove`, whatever the roster leaves out is taken away. Drafts are not exported, so they are never missed. */
export function planChanges(rows: readonly RosterRow[], members: readonly Member[], remove: boolean): MemberChange[] {
  const firms = groupIntoFirms(rows, members);
  const absent = members.filter((member) => !member.draft && !firms.some((firm) => firm.member === member));
  return [
    ...firms.map((firm) => changeOf(firm, remove)),
    ...absent.map((member) =>
      untouched({ category: member.group as MemberCategory, member, rows: [] }, remove ? 'removed' : 'absent'),
    ),
  ];
}
