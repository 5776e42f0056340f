// The editor's document as Markdown. A block that is as it was read is written with the very text that it came from.
import type { JSONContent } from '@tiptap/core';
import { Fragment, type Node, type Schema } from '@tiptap/pm/model';
import { MarkdownSerializer, type MarkdownSerializerState } from 'prosemirror-markdown';
import { readMarkdown } from './read-markdown.ts';
import { writeInline } from './write-inline.ts';

const RULES: Record<string, string> = { left: ':--', center: ':-:', right: '--:' };

function writeBlock(state: MarkdownSerializerState, node: Node, text: string): void {
  if (!text) return;
  state.text(text, false);
  state.closeBlock(node);
}

function tableLines({ children: rows }: Node): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const [headings, ...body] = rows.map((row) =>
    line(row.children.map((cell) => writeInline(cell.child(0)).replaceAll('|', '\\|'))),
  );
  return [headings, line(rows[0]?.children.map(({ attrs }) => RULES[attrs.align] ?? '---') ?? []), ...body].join('\n');
}

const serializer = new MarkdownSerializer(
  {
    paragraph(state, node) {
      // What would start another kind of block.
      writeBlock(state, node, writeInline(node).replace(/^(\d+(?=[.)](?:\s|$))|(?=[#>+-]))/, '$1\\'));
    },
    heading(state, node) {
      const [words, { level, anchor }] = [writeInline(node).replace(/(?<=^| )#+$/, '\\$&'), node.attrs];
      writeBlock(state, node, words && `${'#'.repeat(level)} ${words}${anchor ? ` {#${anchor}}` : ''}`);
    },
    codeBlock(state, node) {
      const fence = `${node.textContent.match(/`{3,}/g)?.sort().at(-1) ?? '``'}\``;
      writeBlock(state, node, `${fence}${node.attrs.language ?? ''}\n${node.textContent}\n${fence}`);
    },
    source: (state, node) => writeBlock(state, node, node.textContent.trimEnd()),
    table: (state, node) => writeBlock(state, node, tableLines(node)),
    horizontalRule: (state, node) => writeBlock(state, node, '***'),
    blockquote: (state, node) => state.wrapBlock('> ', null, node, () => state.renderContent(node)),
    bulletList: (state, node) => state.renderList(node, '  ', () => '- '),
    orderedList(state, node) {
      const width = `${node.attrs.start + node.childCount - 1}. `.length;
      state.renderList(node, ' '.repeat(width), (index) => `${node.attrs.start + index}. `.padEnd(width));
    },
    listItem: (state, node) => state.renderContent(node),
  },
  {},
);

/** One press of Enter too many would leave visitors a bullet with nothing after it. */
function withoutBlanks(node: Node): Node {
  if (!/^(doc|blockquote|listItem|\w+List)$/.test(node.type.name)) return node;
  const isBlank = ({ type, children }: Node): boolean =>
    /^(paragraph|blockquote|listItem|\w+List)$/.test(type.name) && children.every(({ text }) => text?.trim() === '');
  return node.copy(Fragment.fromArray(node.children.map(withoutBlanks).filter((child) => !isBlank(child))));
}

/** An editor's nodes never change, so each is worked on once however many keys are pressed elsewhere. */
function once<Result>(work: (node: Node) => Result): (node: Node) => Result {
  const results = new WeakMap<Node, Result>();
  return (node) => {
    if (!results.has(node)) results.set(node, work(node));
    return results.get(node) as Result;
  };
}

const spellingOf = once((node) => JSON.stringify(node.toJSON()));
const freshText = once((node) =>
  serializer.serialize(withoutBlanks(node.type.schema.topNodeType.create(null, node))).trimEnd(),
);

export interface MarkdownDocument {
  content: JSONContent;
  write(edited: Node): string;
}

export function openMarkdown(markdown: string, schema: Schema): MarkdownDocument {
  const blocks = readMarkdown(markdown);
  const nodes = blocks.map(({ node }) => schema.nodeFromJSON(node));
  const spellings = nodes.map(spellingOf);
  return {
    content: { type: 'doc', content: nodes.length > 0 ? nodes.map((node) => node.toJSON()) : [{ type: 'paragraph' }] },
    write(edited) {
      let [written, previous] = ['', -1];
      for (const node of edited.children) {
        const isNext = previous >= 0 && spellings[previous + 1] === spellingOf(node);
        const origin = isNext ? previous + 1 : spellings.indexOf(spellingOf(node));
        const text = blocks[origin]?.source ?? freshText(node);
        if (!text) continue;
        written += (written && (isNext ? blocks[origin]?.gap : '\n\n')) + text;
        previous = origin;
      }
      return written;
    },
  };
}
