/** A label for the middle of a sentence. One that starts with initials, such as "PDF", stays as it is. */
export function inSentence(label: string): string {
  return label.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase());
}
