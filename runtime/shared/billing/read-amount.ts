// An amount of money as the office types it, in English or French.

export type AmountReading = { cents: number; problem?: undefined } | { cents?: undefined; problem: string };

/** Ten million dollars. A longer number is a cheque's or an account's, typed in the wrong box. */
const MOST_CENTS = 1_000_000_000;
const CURRENCY = /^(?:(?:CAD|CA|C) ?)?\$ ?|^CAD ?| ?\$(?: ?CAD?)?$| ?CAD$/gi;
/** The dollars, perhaps in threes with one kind of mark between, then perhaps cents after another mark. */
const AMOUNT = /^(\d*|[1-9]\d{0,2}([ ,.])\d{3}(?:\2\d{3})*)(?:([.,])(\d{0,2}))?$/;

export function readAmount(typed: string): AmountReading {
  const shown = typed.normalize('NFKC').replace(/\s+/g, ' ').trim();
  if (!shown) return { problem: 'Type the amount.' };
  if (shown.length > 30) return { problem: 'This is too long for an amount. Type one such as 650 or 1,234.50.' };
  const bare = shown.replace(CURRENCY, '');
  if (/^[-−–(]/.test(bare)) return { problem: `"${shown}" is less than nothing. Type the amount with no sign.` };

  // Each mark is the decimal point of one language, so this is either thousands or cents with a digit too many.
  const [, before, after] = /^([1-9]\d{0,2})[.,](\d{3})$/.exec(bare) ?? [];
  if (before && after) {
    const [thousands, few] = [`${before}${after}`, `${before}.${after.slice(0, 2)}`];
    return { problem: `"${shown}" can be read in two ways. Type ${thousands} or ${few}, whichever you mean.` };
  }

  const [, dollars, between, point, cents = ''] = AMOUNT.exec(bare) ?? [];
  if (dollars === undefined || !/\d/.test(bare) || (point && point === between)) {
    return { problem: `"${shown}" is not an amount in dollars and cents. Type one such as 650 or 1,234.50.` };
  }
  const total = Number(dollars.replace(/\D/g, '')) * 100 + Number(cents.padEnd(2, '0'));
  return total < MOST_CENTS ? { cents: total } : { problem: `"${shown}" is too much. The limit is $9,999,999.99.` };
}
