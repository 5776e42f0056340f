import type { RichNode } from './assets.ts';

const INLINE_TAGS = new Set(['strong', 'em', 's', 'code']);

function wordsOf(node: RichNode): string {
  if (typeof node === 'string') return node;
  if (node.kind === 'image') return '';
  const endsWord = node.kind === 'element' && !INLINE_TAGS.has(node.tag);
  return node.children.map(wordsOf).join('') + (endsWord ? ' ' : '');
}

/** The words alone, on one line. */
export function plainText(nodes: readonly RichNode[]): string {
  return nodes.map(wordsOf).join('').replace(/\s+/g, ' ').trim();
}
