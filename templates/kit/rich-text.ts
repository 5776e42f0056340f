import type { RichNode, RichText } from './assets.ts';

export type ElementNode = Extract<RichNode, { kind: 'element' }>;

const INLINE_TAGS = new Set(['strong', 'em', 's', 'code', 'sup']);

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

export function isRichText(value: unknown): value is RichText {
  return typeof value === 'object' && value !== null && 'nodes' in value;
}

export function headingsIn(nodes: readonly RichNode[]): ElementNode[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string' || node.kind !== 'element') return [];
    return /^h\d$/.test(node.tag) ? [node] : headingsIn(node.children);
  });
}

/** `wanted`, or else the first of `wanted-2`, `wanted-3`… that is free. It is then taken. */
export function unusedId(wanted: string, taken: Set<string>): string {
  let id = wanted;
  for (let count = 2; taken.has(id); count++) id = `${wanted}-${count}`;
  taken.add(id);
  return id;
}
