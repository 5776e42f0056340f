// What a cell stands for, and the ways in which a spreadsheet spoils one.
import type { Doubt } from '../kit/reading.ts';
import type { SheetRow } from '../kit/roster.ts';
import { type Column, TAILS } from './columns.ts';

/** A blank cell is empty text, and a column that the roster lacks is missing. */
export type Cells = Partial<Record<Column, string>>;

export type ColumnFault = Doubt & { column: Column };

/** A formula that looks up an empty cell shows 0, or as a date the day before Excel's first. */
const MEANS_BLANK = /^(n\/a|na|none|null|[-–—]+|0|1899-12-3[01]|1900-01-00|0?[01]\/0?[01]\/1900)$/i;
const FORMULA_ERROR = /^#([A-Z/0]+[!?]|N\/A|ERROR.*|#+)$/;
const DATE = /^\d{4}-\d\d-\d\d$/;
/** What é and its kin become when a Mac, DOS or UTF-8 file is read as Windows text. */
const GARBLED_ACCENT = /Ã[\u00a0-¿‰]|â€|\p{L}[‚ƒ„†‡ˆ]\p{L}|\p{Ll}[ŠŽ]|\p{L}Ž\p{Ll}/u;

/** Words that already are an address win over the link behind them, which retyping the cell leaves as it was. */
const SHOWS_ADDRESS: Partial<Record<Column, RegExp>> = { website: /\w\.\w/, email: /@/, secondaryEmail: /@/ };

/** Without the invisible signs and odd spaces that come with text pasted from e-mail. */
export function tidy(cell: string): string {
  return cell
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replace(/(?:[^\S\n]|[^\P{Cc}\n])+/gu, ' ')
    .trim();
}

/** On one line. */
export function readCell(column: Column, cell: string): string {
  // An apostrophe is what stops a spreadsheet from running a cell as a formula.
  const value = tidy(cell)
    .replace(/^'(?=[=+\-@])/, '')
    .replace(/^="(.*)"$/, '$1');
  const lineBreak = column === 'address' || column === 'services' ? ', ' : ' ';
  return MEANS_BLANK.test(value) ? '' : value.replace(/,? ?\n\s*/g, lineBreak);
}

/** `columns` pairs each column that is read with its index. */
export function cellsOf({ cells: values, links }: SheetRow, columns: readonly (readonly [Column, number])[]): Cells {
  const cells: Cells = {};
  for (const [column, index] of columns) {
    const shown = readCell(column, values[index] ?? '');
    const link = shown && SHOWS_ADDRESS[column]?.test(shown) === false ? links?.[index] : undefined;
    cells[column] = link?.replace(/^mailto:([^?]*).*/i, '$1') ?? shown;
  }
  for (const [tail, [column, joint]] of Object.entries(TAILS)) {
    if (cells[tail as Column]) cells[column] = [cells[column], cells[tail as Column]].filter(Boolean).join(joint);
  }
  return cells;
}

function spoilage(column: Column, value: string): Doubt | undefined {
  if (FORMULA_ERROR.test(value)) {
    const hint = 'Mend the formula, or format the cell as Text and type its value.';
    return { message: `This cell shows ${value} in place of a value.`, hint };
  }
  if (column !== 'paidUntil' && DATE.test(value)) {
    const hint = 'Format the cell as Text, then type its value again.';
    return { message: 'The spreadsheet took this cell for a date.', hint };
  }
  const hint = 'Retype it if it looks wrong in Excel too, then save as "Excel Workbook (.xlsx)" or "CSV UTF-8".';
  return GARBLED_ACCENT.test(value) ? { message: `"${value}" has a garbled accent.`, hint } : undefined;
}

export function spoiledCells(cells: Cells): ColumnFault[] {
  return (Object.entries(cells) as [Column, string][]).flatMap(([column, value]) => {
    const fault = spoilage(column, value);
    return fault ? { column, ...fault } : [];
  });
}
