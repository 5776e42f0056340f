// Decides which of a member's offices each of its rows is about.
import { squash } from '../../runtime/shared/text/fold.ts';
import type { Contact } from '../collections/members.ts';
import { sameBuilding, sameCity } from './moves.ts';
import { leavesAlone } from './office.ts';
import type { RosterRow } from './row.ts';

const CLUES = ['postal', 'phone', 'email', 'name'] as const;
/** More than all the clues together. */
const PLACE = CLUES.length + 1;

/** Zero when nothing suggests that the two are one office. */
export function likeness(a: Contact, b: Contact): number {
  const clues = CLUES.filter((field) => a[field] && squash(a[field]) === squash(b[field] ?? '')).length;
  return clues + PLACE * (Number(sameCity(a, b)) + Number(sameBuilding(a, b) === true));
}

interface Pairing {
  clear: boolean;
  /** Some of the firm's rows are hidden, so a row in another city is no sign of a move. */
  isPartial: boolean;
}

/** For each office, the row that is about it. */
export function pairOffices(
  offices: readonly Contact[],
  rows: readonly RosterRow[],
  { clear, isPartial }: Pairing,
): (RosterRow | undefined)[] {
  if (offices.length === 1 && rows.length === 1 && !isPartial) return [...rows];
  const pairs = offices
    .flatMap((office, index) => rows.map((row) => ({ index, row, score: likeness(office, row.contact) })))
    .filter(({ score }) => score >= (isPartial ? PLACE : 1))
    .sort((a, b) => b.score - a.score);
  const paired: (RosterRow | undefined)[] = offices.map(() => undefined);

  // First, as many rows as possible go to offices that they leave unchanged, so that a second import changes nothing.
  const settled = pairs.filter(({ index, row }) => leavesAlone(row, offices[index], clear));
  function settle(row: RosterRow, tried: Set<number>): boolean {
    return settled.some(({ index, row: other }) => {
      if (other !== row || tried.has(index)) return false;
      tried.add(index);
      const holder = paired[index];
      if (holder && !settle(holder, tried)) return false;
      paired[index] = row;
      return true;
    });
  }
  for (const row of new Set(settled.map((pair) => pair.row))) settle(row, new Set());

  for (const { index, row } of pairs) if (!paired[index] && !paired.includes(row)) paired[index] = row;
  return paired;
}
