const LETTERS_WITHOUT_DECOMPOSITION: Record<string, string> = { æ: 'ae', œ: 'oe', ß: 'ss', ø: 'o', ł: 'l', đ: 'd' };

/** Lower case with no accents, for comparing what people type. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[æœßøłđ]/g, (letter) => LETTERS_WITHOUT_DECOMPOSITION[letter] ?? letter);
}

/** Letters and digits only, so that "Secondary Name", "secondary_name" and "secondaryName" are one. */
export function squash(text: string): string {
  return fold(text).replace(/[^a-z0-9]/g, '');
}

/** Plain ASCII for an address or an anchor. Empty when the text has no Latin letter or digit. */
export function slugify(text: string): string {
  return fold(text)
    .replace(/['’]/g, '')
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
}

const collator = new Intl.Collator('en-CA', { numeric: true, sensitivity: 'base' });

/** Alphabetical, 2 before 10, and the same on every machine. */
export function compareNatural(a: string, b: string): number {
  return collator.compare(a, b) || Number(a > b) - Number(a < b);
}
