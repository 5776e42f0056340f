// Several records' text may share a page, as the answers do on the FAQ.
import type { RichNode, RichText } from '../kit/assets.ts';
import type { RecordFacts } from '../kit/collection.ts';
import { type ElementNode, headingsIn, isRichText, unusedId } from '../kit/rich-text.ts';

const idsByPage = new WeakMap<readonly RecordFacts[], Map<ElementNode, string>>();

/** The first heading of a name keeps it, so that links to it go on working. */
function idsOnPage(records: readonly RecordFacts[]): Map<ElementNode, string> {
  const known = idsByPage.get(records);
  if (known) return known;
  const taken = new Set<string>();
  const texts = [...new Set(records)].flatMap((record) => Object.values(record).filter(isRichText));
  const headings = texts.flatMap(({ nodes }) => headingsIn(nodes));
  const ids = new Map(headings.map((heading) => [heading, unusedId(heading.id ?? '', taken)]));
  idsByPage.set(records, ids);
  return ids;
}

/** `text` with headings that rank below a title of level `under`, and with ids that no other of `records` has. */
export function fitToPage(text: RichText, records: readonly RecordFacts[], under: number): RichNode[] {
  const headings = headingsIn(text.nodes);
  if (headings.length === 0) return text.nodes;
  const ids = idsOnPage(records);
  const levelOf = ({ tag }: ElementNode): number => Number(tag.slice(1));
  const drop = Math.max(0, under + 1 - Math.min(...headings.map(levelOf)));
  const anchors = new Map(headings.map((heading) => [`#${heading.id}`, `#${ids.get(heading) ?? heading.id}`]));

  function fit(node: RichNode): RichNode {
    if (typeof node === 'string' || node.kind === 'image') return node;
    const children = node.children.map(fit);
    if (node.kind === 'link') return { ...node, children, to: anchors.get(node.to) ?? node.to };
    if (node.kind !== 'element' || !headings.includes(node)) return { ...node, children };
    return { ...node, children, tag: `h${Math.min(6, levelOf(node) + drop)}`, id: ids.get(node) ?? node.id ?? '' };
  }

  return text.nodes.map(fit);
}
