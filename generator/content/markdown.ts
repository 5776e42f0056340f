import MarkdownIt, { type Token } from 'markdown-it';
import { decodedAddress } from '../../runtime/shared/links/url.ts';
import { slugify } from '../../runtime/shared/text/fold.ts';
import { addressFault, hasScheme } from '../../templates/kit/addresses.ts';
import type { RichNode, RichText } from '../../templates/kit/assets.ts';
import { plainText } from '../../templates/kit/rich-text.ts';
import type { FieldPlace, RecordContext } from './record-context.ts';

export const NO_TEXT: RichText = { nodes: [], text: '' };

// Raw HTML stays text. Every link gets through the parser, so that a bad one is refused and not silently unlinked.
const parser = new MarkdownIt({ html: false });
parser.validateLink = () => true;
parser.normalizeLink = (address) => address;

function namesFile(address: string): boolean {
  return !hasScheme(address) && !/^([/#]|www\.)|@/i.test(address) && /\.(?!com$|ca$|org$|net$)\w+$/i.test(address);
}

/** As text, `draft: true` would publish the very thing that it was meant to hold back. */
function refuseStrayFlags(source: string, start: FieldPlace, context: RecordContext): void {
  for (const [index, line] of source.split('\n').entries()) {
    if (!/^\s*(draft|sample)\s*:\s*(true|yes)\s*$/i.test(line)) continue;
    const hint = start.field ? 'Remove the spaces before it.' : 'Move it up, between the two --- lines.';
    context.refuse(
      { line: start.line + index },
      { message: `"${line.trim()}" would be shown as text here, and do nothing.`, hint },
    );
  }
}

/** `start.line` is the file's line for the first line of `source`. */
export function readMarkdown(source: string, start: FieldPlace, context: RecordContext): RichText {
  const ids = new Set<string>();
  let line = start.line;
  const here = (): FieldPlace => ({ ...start, line });

  function headingId(children: RichNode[]): string {
    const base = slugify(plainText(children)) || 'section';
    let id = base;
    for (let count = 2; ids.has(id); count++) id = `${base}-${count}`;
    ids.add(id);
    return id;
  }

  function link(to: string, children: RichNode[], at: FieldPlace): RichNode[] {
    if (namesFile(to)) {
      const file = context.download(decodedAddress(to), at);
      return file ? [{ kind: 'download', file, children }] : children;
    }
    const fault = addressFault(to);
    if (fault) context.refuse(at, fault);
    else context.noteLink(to, at);
    return fault ? children : [{ kind: 'link', to, children }];
  }

  function picture(token: Token): RichNode[] {
    const address = String(token.attrGet('src'));
    if (hasScheme(address) || address.startsWith('/')) {
      const hint = 'Put the picture beside this file and type just its name.';
      context.refuse(here(), { message: `The picture "${address}" is not a file beside this one.`, hint });
      return [];
    }
    const image = context.image(decodedAddress(address), here());
    return image ? [{ kind: 'image', image, alt: token.content }] : [];
  }

  function container(token: Token, tokens: Iterator<Token>): RichNode[] {
    const at = here();
    const children = readUntilClose(tokens);
    if (token.hidden) return children;
    if (token.tag === 'a') return link(String(token.attrGet('href')), children, at);
    // The page's own title is its only first-level heading.
    const node: RichNode = { kind: 'element', tag: token.tag === 'h1' ? 'h2' : token.tag, children };
    if (token.type === 'heading_open') node.id = headingId(children);
    if (token.attrGet('start')) node.start = Number(token.attrGet('start'));
    if (token.attrGet('style')) node.align = String(token.attrGet('style')).replace('text-align:', '');
    return [node];
  }

  function leaf(token: Token): RichNode[] {
    const code: RichNode = { kind: 'element', tag: 'code', children: [token.content] };
    if (token.type === 'inline') return readUntilClose((token.children ?? []).values());
    if (token.type === 'image') return picture(token);
    if (token.type === 'code_inline') return [code];
    if (token.type === 'fence' || token.type === 'code_block')
      return [{ kind: 'element', tag: 'pre', children: [code] }];
    if (token.type.endsWith('break')) line++;
    if (token.type === 'softbreak') return ['\n'];
    if (token.tag) return [{ kind: 'element', tag: token.tag, children: [] }];
    const [, spaced] = /\]\(([^()<>]* [^()<>]*\.\w{3,4})\)/.exec(token.content) ?? [];
    if (spaced) {
      const message = `The link to "${spaced}" would show as plain text, because the name has a space.`;
      context.refuse(here(), { message, hint: `Put < and > around the name: (<${spaced}>)` });
    }
    return token.content ? [token.content] : [];
  }

  function readUntilClose(tokens: Iterator<Token>): RichNode[] {
    const nodes: RichNode[] = [];
    for (let next = tokens.next(); !next.done && next.value.nesting !== -1; next = tokens.next()) {
      const token = next.value;
      if (token.map) line = start.line + token.map[0];
      nodes.push(...(token.nesting === 1 ? container(token, tokens) : leaf(token)));
    }
    return nodes;
  }

  refuseStrayFlags(source, start, context);
  const nodes = readUntilClose(parser.parse(source, {}).values());
  return { nodes, text: plainText(nodes) };
}
