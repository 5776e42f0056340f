import { countOf } from '../../runtime/shared/text/count.ts';
import type { MemberChange } from './changes.ts';
import type { RowFault } from './rows.ts';

export function placeOfFault({ row, column }: RowFault): string {
  return column ? `row ${row}, column ${column}` : `row ${row}`;
}

export function formatRowFaults(file: string, faults: readonly RowFault[]): string {
  const listed = faults.map((fault) => `${file}, ${placeOfFault(fault)}: ${fault.message}\n  ${fault.hint}`);
  return [...listed, `${countOf(faults.length, 'problem')} to fix. Nothing was changed.`].join('\n\n');
}

function section(heading: string, changes: readonly MemberChange[], part: 'details' | 'kept'): string {
  const lines = changes.flatMap((change) => [
    `  ${change.company} (${change.category})`,
    ...change[part].map((line) => `    ${line}`),
  ]);
  return lines.length > 0 ? [heading, ...lines].join('\n') : '';
}

export function formatChanges(changes: readonly MemberChange[], notes: readonly string[]): string {
  const having = (wanted: string): MemberChange[] => changes.filter(({ outcome }) => outcome === wanted);
  const keeping = changes.filter(({ outcome, kept }) => outcome === 'absent' || kept.length > 0);
  const counts = ['added', 'changed', 'removed', 'unchanged'].map((outcome) => `${having(outcome).length} ${outcome}`);
  const parts = [
    section('Kept, though not in the roster (--delete removes them):', keeping, 'kept'),
    section('Added:', having('added'), 'details'),
    section('Changed:', having('changed'), 'details'),
    section('Removed:', having('removed'), 'details'),
    notes.join('\n'),
    `Members: ${counts.join(', ')}.`,
  ];
  return parts.filter(Boolean).join('\n\n');
}
