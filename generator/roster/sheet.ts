// Turns a spreadsheet file into rows of text. Empty rows stay, so that row numbers are the spreadsheet's own.
import { CsvError, parse } from 'csv-parse/sync';
import { decodeText } from '../content/text.ts';
import { PlainError } from '../errors.ts';
import { placeholderFault } from '../placeholder.ts';
import { headingIndex, NEEDED_COLUMNS } from './columns.ts';

const SAVE_AGAIN = 'In Excel, choose Save As, then "Excel Workbook (.xlsx)" or "CSV UTF-8", with no password.';
const NO_HEADINGS = `No row of column headings was found.\n  Add one above the members, with at least: ${NEEDED_COLUMNS.join(', ')}.`;

/** Without the invisible signs and odd spaces that come with text pasted from e-mail. */
export function tidy(cell: string): string {
  return cell
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replace(/[^\S\n]+|[^\P{Cc}\n]/gu, ' ')
    .trim();
}

function splitCsv(text: string, delimiter: string): string[][] {
  const options = {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== '\t',
  };
  return parse(text, options).map((cells) => cells.map(tidy));
}

function readCsv(bytes: Buffer): string[][] {
  const decoded = decodeText(bytes);
  if ('fault' in decoded) {
    throw new PlainError(`${decoded.line ? `Line ${decoded.line}: ` : ''}${decoded.fault.message}\n  ${SAVE_AGAIN}`);
  }
  const top = decoded.text.replaceAll('"', '').split('\n', 100);
  const delimiter = [',', ';', '\t', '|'].find((sign) => headingIndex(top.map((line) => line.split(sign))) >= 0);
  try {
    return splitCsv(decoded.text, delimiter ?? ',');
  } catch (failure) {
    if (!(failure instanceof CsvError)) throw failure;
    throw new PlainError(
      `Row ${Number(failure.records) + 1} has a " that is never closed.\n  Delete it, or add the other.`,
    );
  }
}

async function readWorkbook(bytes: Buffer, wanted: string | undefined): Promise<string[][]> {
  const { default: readExcelFile } = await import('read-excel-file/node');
  const sheets = await readExcelFile(bytes).catch(() => {
    throw new PlainError(`This is not an Excel workbook, or it is damaged.\n  ${SAVE_AGAIN}`);
  });
  const rosters = sheets
    .map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells) => cells.map((cell) => (cell instanceof Date ? '#DATE!' : tidy(String(cell ?? ''))))),
    }))
    .filter(({ rows }) => headingIndex(rows) >= 0);
  const [chosen, another] = rosters.filter(({ name }) => !wanted || name.toLowerCase() === wanted.toLowerCase());
  if (rosters.length === 0 || (chosen && !another)) return chosen?.rows ?? [];
  // A second sheet could as well be "Former members" as more of the same.
  const names = rosters.map(({ name }) => `"${name}"`).join(', ');
  throw new PlainError(
    `The sheets that list members are ${names}.\n  Keep only one in this file, or pick it with --sheet NAME.`,
  );
}

/** Goes by the bytes and not the name, which is often wrong. The result always holds a row of headings. */
export async function readSheet(bytes: Buffer, sheetName?: string): Promise<string[][]> {
  const head = bytes.toString('latin1', 0, 64);
  const placeholder = placeholderFault(head);
  if (placeholder) throw new PlainError(`${placeholder.message}\n  ${placeholder.hint}`);
  if (head.startsWith('\xd0\xcf\x11\xe0')) {
    throw new PlainError(`This is an old .xls workbook, or one with a password.\n  ${SAVE_AGAIN}`);
  }
  const rows = head.startsWith('PK\x03\x04') ? await readWorkbook(bytes, sheetName) : readCsv(bytes);
  if (headingIndex(rows) < 0) throw new PlainError(NO_HEADINGS);
  return rows;
}
