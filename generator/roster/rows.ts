// Checks each row with the schema that checks a member's file.
import { squash } from '../../runtime/shared/text/fold.ts';
import { type Contact, type MemberCategory, members } from '../../templates/collections/members.ts';
import { didYouMean } from '../../templates/kit/suggest.ts';
import { CATEGORY_VIEWS } from '../../templates/member-categories.ts';
import { faultOfIssue } from '../content/field-faults.ts';
import { recordShape } from '../content/schema-shape.ts';
import type { Fault } from '../problems.ts';
import { COLUMNS, type Column, columnLetter, columnOf, headingIndex, NEEDED_COLUMNS, TAILS } from './columns.ts';
import { tidy } from './sheet.ts';

export type Cells = Partial<Record<Column, string>>;

export interface RosterRow {
  number: number;
  category: MemberCategory;
  contact: Contact;
  services: string[];
  /** As typed. A blank cell is empty text, and a column that the roster lacks is missing. */
  cells: Cells;
}

export interface RowFault extends Fault {
  row: number;
  /** Such as `E (Phone #)`. */
  column?: string | undefined;
}

export interface Roster {
  rows: RosterRow[];
  faults: RowFault[];
  notes: string[];
}

type ColumnFault = Fault & { column: Column };

const MEANS_BLANK = /^(n\/a|na|none|null|[-–—]+)$/i;
const FORMULA_ERROR = /^#([A-Z/0]+[!?]|N\/A|ERROR.*|#+)$/;
/** What é and its kin become when a Mac, DOS or UTF-8 file is read as Windows text. */
const GARBLED_ACCENT = /Ã[\u00a0-¿‰]|â€|\p{L}[‚ƒ„†‡ˆ]\p{L}|\p{Ll}[ŠŽ]|\p{L}Ž\p{Ll}/u;

function categoryKey(name: string): string {
  return squash(name)
    .replace(/prequalified|members?/g, '')
    .replace(/s$/, '');
}

/** What a cell stands for, on one line. */
export function readCell(column: Column, cell: string): string {
  // An apostrophe is what stops a spreadsheet from running a cell as a formula.
  const value = tidy(cell)
    .replace(/^'(?=[=+\-@])/, '')
    .replace(/^="(.*)"$/, '$1');
  const lineBreak = column === 'address' || column === 'services' ? ', ' : ' ';
  return MEANS_BLANK.test(value) ? '' : value.replace(/,? *\n\s*/g, lineBreak);
}

function cellsOf(values: readonly string[], columns: readonly (Column | undefined)[]): Cells {
  const cells: Cells = {};
  for (const [index, column] of columns.entries()) if (column) cells[column] = readCell(column, values[index] ?? '');
  for (const [tail, [column, joint]] of Object.entries(TAILS)) {
    if (cells[tail as Column]) cells[column] = [cells[column], cells[tail as Column]].filter(Boolean).join(joint);
  }
  return cells;
}

function spoiledCells(cells: Cells): ColumnFault[] {
  return (Object.entries(cells) as [Column, string][]).flatMap(([column, value]) => {
    if (FORMULA_ERROR.test(value)) {
      const message = 'The spreadsheet took this cell for a date or a formula.';
      return [{ column, message, hint: 'Format the cell as Text, then type its value again.' }];
    }
    const hint = 'Retype it if it looks wrong in Excel too, then save as "Excel Workbook (.xlsx)" or "CSV UTF-8".';
    return GARBLED_ACCENT.test(value) ? [{ column, message: `"${value}" has a garbled accent.`, hint }] : [];
  });
}

function readRow(number: number, cells: Cells): RosterRow | ColumnFault[] {
  const filled = Object.fromEntries(Object.entries(cells).filter(([, value]) => value));
  const services = (cells.services ?? '').split(/[,;]/).flatMap((service) => service.trim() || []);
  const { data, error } = members.schema.safeParse({ contacts: [filled], services }, { reportInput: true });
  const category = CATEGORY_VIEWS.find(({ id }) => categoryKey(id) === categoryKey(cells.category ?? ''))?.id;

  const faults = spoiledCells(cells);
  for (const issue of error?.issues ?? []) {
    const column = issue.path.findLast((part) => typeof part === 'string') as Column;
    if (faults.some((fault) => fault.column === column)) continue;
    const blank = { message: 'This cell is blank.', hint: `Fill in the ${column} on every row, or delete the row.` };
    faults.push({ column, ...(cells[column] ? faultOfIssue(issue, recordShape(members)) : blank) });
  }
  if (!cells.latitude !== !cells.longitude) {
    const hint = 'Fill in both the latitude and the longitude, or neither.';
    faults.push({ column: cells.latitude ? 'longitude' : 'latitude', message: 'This cell is blank.', hint });
  }
  if (!category) {
    const labels = CATEGORY_VIEWS.map(({ label }) => label);
    const message = cells.category ? `"${cells.category}" is not a category.` : 'This cell is blank.';
    const hint = didYouMean(cells.category ?? '', labels, `Type one of: ${labels.join(', ')}.`);
    faults.unshift({ column: 'category', message, hint });
  }
  const contact = data?.contacts[0];
  return category && contact && faults.length === 0 ? { number, category, contact, services, cells } : faults;
}

function headingFaults(headings: readonly string[], columns: readonly (Column | undefined)[], row: number): RowFault[] {
  const missing = NEEDED_COLUMNS.filter((column) => !columns.includes(column)).map((column) => ({
    row,
    message: `There is no "${column}" column.`,
    hint: 'Add one, or give that heading to the column that holds it.',
  }));
  const repeated = columns.flatMap((column, index) => {
    const first = columns.indexOf(column);
    if (!column || first === index) return [];
    const message = `This and column ${columnLetter(first)} (${headings[first]}) would both be read as "${column}".`;
    return [
      { row, column: `${columnLetter(index)} (${headings[index]})`, message, hint: 'Rename or delete one of the two.' },
    ];
  });
  return [...missing, ...repeated];
}

export function readRoster(sheet: readonly string[][]): Roster {
  const start = headingIndex(sheet);
  const headings = sheet[start] ?? [];
  const columns = headings.map(columnOf);
  const notes = headings
    .filter((heading) => heading && !columnOf(heading))
    .map((heading) => `The column "${heading}" was left out. ${didYouMean(heading, COLUMNS, '')}`.trim());
  const roster: Roster = { rows: [], faults: headingFaults(headings, columns, start + 1), notes };
  if (roster.faults.length > 0) return roster;

  const firstRowWith = new Map<string, number>();
  for (const [index, values] of sheet.entries()) {
    const row = index + 1;
    if (index <= start || values.every((value) => !value) || values.join() === headings.join()) continue;
    const stray = values.findIndex((value, at) => value && at >= headings.length);
    const cells = cellsOf(values, columns);
    const twin = firstRowWith.get(JSON.stringify(cells));
    firstRowWith.set(JSON.stringify(cells), twin ?? row);
    const read = readRow(row, cells);
    if (stray >= 0) {
      const hint = 'A comma has probably split a cell in two. Open the file in a spreadsheet, and line the row up.';
      roster.faults.push({
        row,
        column: columnLetter(stray),
        message: 'This row has more cells than there are headings.',
        hint,
      });
    } else if (Array.isArray(read)) {
      for (const { column, ...fault } of read) {
        const at = columns.indexOf(column);
        roster.faults.push({ ...fault, row, column: at < 0 ? column : `${columnLetter(at)} (${headings[at]})` });
      }
    } else if (twin) notes.push(`Row ${row} repeats row ${twin}, and was read once.`);
    else roster.rows.push(read);
  }
  if (firstRowWith.size === 0) {
    roster.faults.push({
      row: start + 1,
      message: 'There are no members under the headings.',
      hint: 'Add one row for each office.',
    });
  }
  return roster;
}
