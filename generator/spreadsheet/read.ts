// Turns a spreadsheet file into the one sheet that holds the roster.
import { CsvError, parse } from 'csv-parse/sync';
import type { Roster, Sheet, SheetRow } from '../../templates/kit/roster.ts';
import { PlainError } from '../common/errors.ts';
import { placeholderFault } from '../common/files.ts';
import { decodeText } from '../content/text.ts';
import { checkSize, keepWithin, SAVE_AGAIN } from './limits.ts';

function splitRows(text: string, delimiter: string): SheetRow[] {
  const rows: SheetRow[] = [];
  let cellCount = 0;
  parse(text, {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== '\t',
    on_record(cells, { records: number }) {
      if (cells.some((cell) => cell.trim())) {
        rows.push({ number, cells });
        cellCount += cells.filter(Boolean).length;
        keepWithin('rows', rows.length, 'This file has more than N filled rows');
        keepWithin('cells', cellCount, 'This file has more than N filled cells');
      }
      return null;
    },
  });
  return rows;
}

/** The delimiter is whichever one reveals the headings. */
function readCsv(bytes: Buffer, { findHeadings }: Headings): Sheet {
  const decoded = decodeText(bytes);
  if ('fault' in decoded) {
    throw new PlainError(`${decoded.line ? `Line ${decoded.line}: ` : ''}${decoded.fault.message}\n  ${SAVE_AGAIN}`);
  }
  const top = decoded.text.slice(0, 100_000).replaceAll('"', '').split('\n', 100);
  const delimiter = [',', ';', '\t', '|'].find(
    (sign) => findHeadings(top.map((line) => ({ cells: line.split(sign) }))) >= 0,
  );
  // Excel saves every formatted row, and there may be a million empty ones after the last.
  const end = Array.prototype.findLastIndex.call(decoded.text, (sign) => !',;\t| \n'.includes(sign));
  const lastBreak = decoded.text.indexOf('\n', end);
  try {
    const rows = delimiter ? splitRows(decoded.text.slice(0, lastBreak < 0 ? undefined : lastBreak), delimiter) : [];
    return { rows, hiddenColumns: [], isText: true };
  } catch (failure) {
    if (!(failure instanceof CsvError)) throw failure;
    const row = Number(failure.records) + 1;
    throw new PlainError(`Row ${row} has a " that is never closed.\n  Delete it, or add the other.`);
  }
}

type Headings = Pick<Roster, 'findHeadings' | 'needed'>;

/** Somebody must say which sheet to read. */
export class WhichSheet extends PlainError {
  readonly sheets: string[];

  constructor(message: string, sheets: string[]) {
    super(message);
    this.sheets = sheets;
  }
}

function noHeadings({ needed }: Headings, where = ''): string {
  return `No row of column headings was found${where}.\n  Add one above the rows, with at least: ${needed.join(', ')}.`;
}

async function sheetOfWorkbook(bytes: Buffer, roster: Headings, wanted: string | undefined): Promise<Sheet> {
  const { readWorkbook } = await import('./workbook.ts');
  const sheets = (await readWorkbook(bytes)).filter(({ rows }) => roster.findHeadings(rows) >= 0);
  const matching = sheets.filter(({ name, hidden }) =>
    wanted ? name.toLowerCase() === wanted.toLowerCase() : !hidden,
  );
  const [chosen, another] = matching;
  if (chosen && !another) return chosen;
  if (sheets.length === 0) throw new PlainError(noHeadings(roster));
  const names = (another ? matching : sheets).map(({ name }) => name);
  const listed = names.map((name) => `"${name}"`).join(', ');
  // A second sheet could as well be "Former members" as more of the same.
  if (another) throw new WhichSheet(`Several sheets have the roster’s headings: ${listed}.`, names);
  if (wanted) throw new WhichSheet(`No sheet named "${wanted}" has the roster’s headings. These do: ${listed}.`, names);
  throw new WhichSheet(`${noHeadings(roster, ' on a visible sheet')} Only a hidden sheet has them: ${listed}.`, names);
}

/** Goes by the bytes and not the name, which is often wrong. The result always holds a row of headings. */
export async function readSpreadsheet(bytes: Buffer, roster: Headings, sheetName?: string): Promise<Sheet> {
  checkSize(bytes.length);
  const head = bytes.toString('latin1', 0, 100);
  const placeholder = placeholderFault(head);
  if (placeholder) throw new PlainError(`${placeholder.message}\n  ${placeholder.hint}`);
  if (head.startsWith('\xd0\xcf\x11\xe0')) {
    throw new PlainError(`This is an old .xls workbook, or one with a password.\n  ${SAVE_AGAIN}`);
  }
  const sheet = head.startsWith('PK\x03\x04')
    ? await sheetOfWorkbook(bytes, roster, sheetName)
    : readCsv(bytes, roster);
  if (roster.findHeadings(sheet.rows) < 0) throw new PlainError(noHeadings(roster));
  keepWithin('rows', sheet.rows.length, 'This sheet has more than N filled rows');
  return sheet;
}
