// Excel writes a CSV file's dates in its computer's own style, whatever was typed.

const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)$/;
const MIDNIGHT = /[ T](0?0:00(:00)?|12:00(:00)? AM)$/i;

/**
 * For the dates of one column. One such as 31/12/2027 shows which comes first in all of them. When none does, or they
 * disagree, they stay as they are and are refused as ambiguous.
 */
export function dateRewriter(column: readonly string[]): (cell: string) => string {
  const parts = column.map((cell) => YEAR_LAST.exec(cell.replace(MIDNIGHT, '')));
  const [dayFirst, monthFirst] = [1, 2].map((place) => parts.some((part) => Number(part?.[place]) > 12));
  return (cell) => {
    const date = cell.replace(MIDNIGHT, '').replace(/^(\d\d?-\p{L}{3,}\.?-)(\d\d)$/u, '$120$2');
    const [, first, second, year] = YEAR_LAST.exec(date) ?? [];
    if (!year || dayFirst === monthFirst) return date;
    return [year.padStart(4, '20'), ...(dayFirst ? [second, first] : [first, second])].join('-');
  };
}
