// The editor's document as Markdown. A block that is as it was read is written with the very text that it came from.

import type { JSONContent } from '@tiptap/core';
import { Fragment, type Mark, type Node, type Schema } from '@tiptap/pm/model';
import { defaultMarkdownSerializer, MarkdownSerializer, type MarkdownSerializerState } from 'prosemirror-markdown';
import { remembered } from '../../../../../templates/kit/remembered.ts';
import { parseMarkdown } from '../../../../content/markdown-parser.ts';
import { readMarkdown } from './read-markdown.ts';

// One paragraph's words as Markdown, on one line.

const EMPHASIS = ['bold', 'italic', 'strike'];

function escaped(text: string): string {
  return text.replace(/[\\`*~[\]<]|&(?=#?\w+;)|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, '\\$&').replace(/[\t\n\v]/g, ' ');
}

/** The parser takes a bare address as it stands, backslashes and all, unless its colon has one too. */
export function escapedWords(text: string): string {
  return escaped(text).replace(/:(?=\/\/\S*\\)/g, '\\:');
}

export function destination(address: string, title: string | null): string {
  const exact = address.replace(/[<>]|&(?=#?\w+;)/g, '\\$&');
  const plain = /[\s()<>]/.test(address) ? `<${exact}>` : exact;
  return `(${plain}${title ? ` "${title.replace(/["\\]/g, '\\$&')}"` : ''})`;
}

const around = (marks: string) => ({ open: marks, close: marks, mixable: true, expelEnclosingWhitespace: true });

const inlineSerializer = new MarkdownSerializer(
  {
    paragraph: (state, node) => state.renderInline(node, false),
    text: (state, node) => state.text(escapedWords(node.text ?? ''), false),
    hardBreak: (state) => state.write('<br>'),
    footnoteMark: (state, { attrs }) => state.text(`[^${attrs.label}]`, false),
    picture: (state, { attrs }) => state.write(`![${escaped(attrs.alt)}]${destination(attrs.name, attrs.title)}`),
  },
  {
    bold: around('**'),
    italic: around('*'),
    strike: around('~~'),
    code: defaultMarkdownSerializer.marks.code as MarkdownSerializer['marks'][string],
    link: { open: '[', close: (_, { attrs }) => `]${destination(attrs.href, attrs.title)}`, mixable: true },
  },
  { hardBreakNodeName: 'hardBreak' },
);

function without(node: Node, isUnwanted: (mark: Mark) => boolean): Node {
  return node.mark(node.marks.filter((mark) => !isUnwanted(mark)));
}

/** Markdown cannot start or end emphasis at a sign that touches a letter, as in `**Note:**text`. */
function emphasisWithinWords(pieces: Node[]): Node[] {
  const characters = pieces.flatMap((node) =>
    node.text ? [...node.text].map((character) => node.type.schema.text(character, node.marks)) : node,
  );
  for (const _direction of ['forward', 'back']) {
    for (const [index, node] of characters.entries()) {
      if (/[\p{L}\d]/u.test(node.text ?? '')) continue;
      const before = characters[index - 1]?.marks ?? [];
      characters[index] = without(node, (mark) => EMPHASIS.includes(mark.type.name) && !mark.isInSet(before));
    }
    characters.reverse();
  }
  return characters;
}

function wordsShown(markdown: string): string {
  const tokens = parseMarkdown(`x ${markdown}`).tokens[1]?.children ?? [];
  return tokens
    .map(({ type, content }) => (type === 'image' ? '' : content))
    .join('')
    .slice(1);
}

/** Where emphasis cannot be written as it stands, a little of it is given up, so that no stray asterisk is shown. */
function writeInline(block: Node): string {
  const { paragraph, doc } = block.type.schema.nodes;
  const pieces = block.children.filter(({ type, attrs }) => type.name !== 'picture' || attrs.name);
  while (pieces.at(-1)?.type.name === 'hardBreak') pieces.pop();
  const wanted = pieces.map(
    ({ type, attrs, text }) => text ?? (type.name === 'footnoteMark' ? `[^${attrs.label}]` : ''),
  );
  const squeezed = (text: string): string => text.replace(/\s/g, '');
  let markdown = '';
  for (const attempt of [
    () => pieces,
    () => emphasisWithinWords(pieces),
    () => pieces.map((node) => without(node, (mark) => EMPHASIS.includes(mark.type.name))),
  ]) {
    markdown = inlineSerializer.serialize(
      doc?.create(null, paragraph?.create(null, Fragment.fromArray(attempt()))) as Node,
    );
    if (squeezed(wordsShown(markdown)) === squeezed(wanted.join(''))) break;
  }
  return markdown.trim();
}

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
      writeBlock(state, node, writeInline(node).replace(/^(\d+(?=[.)](?:\s|$))|(?=[#>+-]|\{list=))/, '$1\\'));
    },
    heading(state, node) {
      const words = writeInline(node).replace(/(?<=^| )#+$/, '\\$&');
      // Words that end as an anchor does would be taken for one.
      const anchor = node.attrs.anchor ?? (/\{#\S+\}$/.test(words) ? 'section' : '');
      writeBlock(state, node, words && `${'#'.repeat(node.attrs.level)} ${words}${anchor ? ` {#${anchor}}` : ''}`);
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
    orderedList(state, node, parent, at) {
      const { start } = node.attrs;
      const width = `${start + node.childCount - 1}. `.length;
      const listsBefore = at - 1 - parent.children.slice(0, at).findLastIndex(({ type }) => type !== node.type);
      const sign = listsBefore % 2 ? ')' : '.';
      // Only a list that starts at 1 may follow a line of text with no blank line between.
      if (start !== 1) state.write();
      state.renderList(node, ' '.repeat(width), (index) => `${start + index}${sign} `.padEnd(width));
    },
    listItem(state, node, { attrs: { marker } }, index) {
      if (marker && index === 0) {
        state.write(`{list=${marker}} `);
        if (node.firstChild?.type.name !== 'paragraph') state.closeBlock(node);
      }
      state.renderContent(node);
    },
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

// An editor's nodes never change, so each is worked on once however many keys are pressed elsewhere.
const spellingOf = remembered((node: Node) => JSON.stringify(node.toJSON()));
const freshText = remembered((node: Node) =>
  serializer.serialize(withoutBlanks(node.type.schema.topNodeType.create(null, node))).trimEnd(),
);

/** The `.` or `)` after a list's numbers. Two lists in a row are read as one unless it differs. */
function signOf(text: string): string | undefined {
  return /^\s*\d+([.)])\s/.exec(text)?.[1];
}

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
      let signBefore: string | undefined;
      for (const node of edited.children) {
        const isNext = previous >= 0 && spellings[previous + 1] === spellingOf(node);
        const origin = isNext ? previous + 1 : spellings.indexOf(spellingOf(node));
        let text = blocks[origin]?.source ?? freshText(node);
        if (!text) continue;
        if (node.type.name === 'orderedList' && signBefore && signOf(text) === signBefore) {
          text = freshText(node).replace(/^(\d+)\./gm, signBefore === '.' ? '$1)' : '$1.');
        }
        signBefore = signOf(text);
        written += (written && (isNext ? blocks[origin]?.gap : '\n\n')) + text;
        previous = origin;
      }
      return written;
    },
  };
}
