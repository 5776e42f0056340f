import { createElement, Fragment, type ReactElement, type ReactNode } from 'react';
import { useWords } from '../../runtime/islands/language.ts';
import { EmailText } from '../../runtime/islands/links/EmailText.tsx';
import type { RichText as ParsedText, RichNode } from '../kit/assets.ts';
import type { RecordFacts } from '../kit/collection.ts';
import { remembered } from '../kit/remembered.ts';
import { type ElementNode, headingsIn, isRichText, listType, plainText, unusedId } from '../kit/rich-text.ts';
import { usePage } from '../page-context.ts';
import { layoutWords } from '../words/layout.tsx';
import { DownloadLink, Link } from './Link.tsx';
import { Photo } from './Photo.tsx';

/** Records may share a page, as on the FAQ. The first heading of a name keeps it, so that links to it go on working. */
const idsOnPage = remembered((records: readonly RecordFacts[]): Map<ElementNode, string> => {
  const taken = new Set<string>();
  const texts = [...new Set(records)].flatMap((record) => Object.values(record).filter(isRichText));
  const headings = texts.flatMap(({ nodes }) => headingsIn(nodes));
  return new Map(headings.map((heading) => [heading, unusedId(heading.id ?? '', taken)]));
});

/** `text` with headings that rank below a title of level `under`, and with ids that no other of `records` has. */
function fitToPage(text: ParsedText, records: readonly RecordFacts[], under: number): RichNode[] {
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

function headerCells(node: RichNode): string[] {
  if (typeof node === 'string' || node.kind !== 'element') return [];
  return node.tag === 'th' ? [plainText(node.children)] : node.children.flatMap(headerCells);
}

function renderElement(node: ElementNode): ReactElement {
  const { tag, id, start, marker, align, lang, children } = node;
  const props = { id, start, lang, className: align && `align-${align}`, scope: tag === 'th' ? 'col' : undefined };
  const element = createElement(
    tag,
    { ...props, type: marker && listType(marker), 'data-marker': marker },
    ...children.map(renderNode),
  );
  return tag === 'table' ? <ScrollingTable node={node}>{element}</ScrollingTable> : element;
}

function ScrollingTable({ node, children }: { node: ElementNode; children: ReactNode }): ReactElement {
  const label = useWords(layoutWords).table(headerCells(node).filter(Boolean).join(', '));
  return (
    // biome-ignore lint/a11y: a table that scrolls sideways must be reachable by keyboard, and is no fieldset.
    <div lang={node.lang} className="table-scroll" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

function renderNode(node: RichNode): ReactNode {
  if (typeof node === 'string') return node;
  switch (node.kind) {
    case 'element':
      return renderElement(node);
    case 'image':
      return <Photo image={node.image} alt={node.alt} sizes="(min-width: 48rem) 44rem, 92vw" />;
    case 'link':
      return (
        <Link to={node.to}>
          {node.to === `mailto:${plainText(node.children)}` ? (
            <EmailText address={plainText(node.children)} />
          ) : (
            <RichNodes nodes={node.children} />
          )}
        </Link>
      );
    case 'download':
      return (
        <DownloadLink file={node.file}>
          <RichNodes nodes={node.children} />
        </DownloadLink>
      );
  }
}

export function RichNodes({ nodes }: { nodes: readonly RichNode[] }): ReactElement {
  return createElement(Fragment, null, ...nodes.map(renderNode));
}

export function Prose({ nodes, className }: { nodes: RichNode[]; className?: string }): ReactNode {
  if (nodes.length === 0) return null;
  return (
    <div className={className ? `prose ${className}` : 'prose'}>
      <RichNodes nodes={nodes} />
    </div>
  );
}

interface RichTextProps {
  text: ParsedText | undefined;
  className?: string;
  /** The level of the heading that it stands under, when that is not the page's own. */
  under?: number;
}

export function RichText({ text, className, under = 1 }: RichTextProps): ReactNode {
  const { records } = usePage().route;
  return text && <Prose nodes={fitToPage(text, records, under)} className={className} />;
}
