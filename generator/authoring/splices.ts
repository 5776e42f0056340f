// Places in YAML text, and changes to them.
import { isCollection, isPair, type Pair, type ParsedNode } from 'yaml';

export interface Splice {
  from: number;
  to: number;
  text: string;
}

type Part = ParsedNode | Pair<ParsedNode, ParsedNode | null>;

/** The text between `from` and `to` after the splices, which must be in order and must not overlap. */
export function applySplices(text: string, splices: readonly Splice[], from = 0, to = text.length): string {
  let [result, at] = ['', from];
  for (const splice of splices) {
    result += text.slice(at, splice.from) + splice.text;
    at = splice.to;
  }
  return result + text.slice(at, to);
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}

export function columnAt(text: string, offset: number): number {
  return offset - lineStart(text, offset);
}

export function startOf(part: Part): number {
  return (isPair(part) ? part.key : part).range[0];
}

/** Just after its last character. The parser's own range also takes in the blank lines and notes that follow. */
export function endOf(text: string, part: Part): number {
  if (isPair(part)) return endOf(text, part.value ?? part.key);
  if (isCollection(part) && !part.flow) return endOf(text, part.items.at(-1) as Part);
  let end = part.range[1];
  while (/\s/.test(text.charAt(end - 1))) end--;
  return end;
}
