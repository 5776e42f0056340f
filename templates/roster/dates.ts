// Excel writes a CSV file's dates in its computer's own style, whatever was typed.
import { addDays } from '../../runtime/shared/text/dates.ts';

const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)$/;
/** What a date from 2009 to 2064 shows once its cell has lost its format. */
const DAY_NUMBER = /^[45]\d{4}$/;
const MIDNIGHT = /[ T](0?0:00(:00)?|12:00(:00)? AM)$/i;

/**
 * For the dates of one column. One such as 31/12/2027 shows which comes first in all of them. When none does, or they
 * disagree, they stay as they are and are refused as ambiguous.
 */
export function dateRewriter(column: readonly string[]): (cell: string) => string {
  const parts = column.map((cell) => YEAR_LAST.exec(cell.replace(MIDNIGHT, '')));
  const [dayFirst, monthFirst] = [1, 2].map((place) => parts.some((part) => Number(part?.[place]) > 12));
  return (cell) => {
    if (DAY_NUMBER.test(cell)) return addDays('1899-12-30', Number(cell));
    const date = cell.replace(MIDNIGHT, '').replace(/^(\d\d?-\p{L}{3,}\.?-)(\d\d)$/u, '$120$2');
    const [, first, second, year] = YEAR_LAST.exec(date) ?? [];
    if (!year || dayFirst === monthFirst) return date;
    return [year.padStart(4, '20'), ...(dayFirst ? [second, first] : [first, second])].join('-');
  };
}
