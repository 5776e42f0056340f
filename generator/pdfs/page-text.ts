const BROKEN_WORD = /(?<![\p{L}\p{M}])([\p{L}\p{M}]+)[-‐\u00ad] *\n *(?=([\p{L}\p{M}]+))/gu;

/**
 * Each page as one line. A word that a line's end has broken gets a soft hyphen, at which the search reads it both whole
 * and in halves. The hyphen itself stays where the document suggests a compound, such as "asbestos-containing".
 */
export function tidyPages(pages: readonly string[]): string[] {
  // NFKC takes ligatures apart.
  const plain = pages.map((page) => page.normalize('NFKC').replace(/\u00ad(?! *\n)/g, ''));
  const unbroken = plain.join(' ').replace(/(?<!\S)\S+[-‐\u00ad] *\n *\S+/g, ' ');
  const words = new Set(unbroken.toLowerCase().match(/[\p{L}\p{M}]+/gu));

  function mend(_broken: string, first: string, second: string): string {
    const has = (word: string): boolean => words.has(word.toLowerCase());
    const isCompound = !has(first + second) && first.length > 3 && has(first);
    return `${first}${isCompound ? '-' : ''}\u00ad`;
  }

  return plain.map((page) =>
    page
      .replace(BROKEN_WORD, mend)
      .replace(/[\s\p{Cc}\p{Co}]+/gu, ' ')
      .trim(),
  );
}
