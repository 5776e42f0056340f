import type { RichNode, RichText } from '../../kit/assets.ts';
import { type ElementNode, plainText } from '../../kit/rich-text.ts';

/** A `##` heading and what follows it, or the text before the first one. */
export interface Passage {
  heading?: ElementNode;
  nodes: RichNode[];
}

export function isElement(node: RichNode | undefined, tag: string): node is ElementNode {
  return typeof node === 'object' && node.kind === 'element' && node.tag === tag;
}

export function passagesOf({ nodes }: RichText): Passage[] {
  const passages: Passage[] = [];
  for (const node of nodes) {
    const current = passages.at(-1);
    if (isElement(node, 'h2')) passages.push({ heading: node, nodes: [] });
    else if (current) current.nodes.push(node);
    else passages.push({ nodes: [node] });
  }
  return passages;
}

/** Parts a page's text into its opening words, which go above its records, and the passages that go below them. */
export function splitIntro(text: RichText): { intro: RichNode[]; passages: Passage[] } {
  const [first, ...rest] = passagesOf(text);
  if (!first) return { intro: [], passages: [] };
  return first.heading ? { intro: [], passages: [first, ...rest] } : { intro: first.nodes, passages: rest };
}

const OPENING_LENGTH = 240;

/** The first paragraph, cut at a word if it is long, for a list or a search engine. */
export function openingWords({ nodes, text }: RichText): string {
  const first =
    nodes
      .filter((node) => isElement(node, 'p'))
      .map((node) => plainText([node]))
      .find(Boolean) ?? text;
  return first.length <= OPENING_LENGTH ? first : `${first.slice(0, OPENING_LENGTH).replace(/\s+\S*$/, '')} …`;
}
