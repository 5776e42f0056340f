// Between values and YAML, both ways. Every value is text, as it is to the site's own reader.
import { Document, isAlias, isMap, isScalar, isSeq, parseDocument, visit } from 'yaml';
import type { FieldDescription, Value } from '../../templates/kit/description.ts';
import { parseYaml } from '../content/yaml.ts';
import { isGroup, mapFields } from './values.ts';

export function parse(source: string): Document.Parsed {
  return parseDocument(source, { schema: 'failsafe' });
}

export function valueOfNode(node: unknown, document: Document): Value {
  if (isAlias(node)) return valueOfNode(node.resolve(document), document);
  if (isSeq(node)) return node.items.map((item) => valueOfNode(item, document));
  if (isMap(node)) return Object.fromEntries(node.items.map(({ key, value }) => [key, valueOfNode(value, document)]));
  if (!isScalar(node) || node.value === null) return '';
  return node.type === 'PLAIN' && /^(~|null)$/.test(String(node.value)) ? '' : String(node.value);
}

function write(value: unknown, inline: boolean, needsQuotes: (text: string) => boolean): string {
  const document = new Document(value, { schema: 'failsafe' });
  visit(document, {
    Scalar(key, node) {
      if (key !== 'key' && needsQuotes(String(node.value))) node.type = 'QUOTE_DOUBLE';
    },
  });
  const style = { lineWidth: 0, singleQuote: false, doubleQuotedAsJSON: true, flowCollectionPadding: inline };
  return document.toString({ ...style, collectionStyle: inline ? 'flow' : 'any' }).slice(0, -1);
}

/** The site's reader has traps beyond YAML's own, so it is the judge. */
function isMisread(text: string): boolean {
  if (/^(?!null$)\w[\w .@/-]*$/.test(text)) return false;
  const { root, faults } = parseYaml(`${write({ key: text }, false, () => false)}\n`);
  const [entry, other] = root?.kind === 'map' ? root.entries : [];
  return faults.length > 0 || Boolean(other) || entry?.value.kind !== 'text' || entry.value.value !== text;
}

/** A flag as a word, plain words on one line, and a photo with nothing to say as its name alone. */
export function asTyped(field: FieldDescription, value: Value): unknown {
  if (field.kind === 'words' && Array.isArray(value) && /^[\p{Ll} ,]+$/u.test(value.join())) {
    return new Document().createNode(value, { flow: true });
  }
  if (Array.isArray(value)) return value.map((item) => asTypedItem(field, item));
  if (!isGroup(value) || field.kind !== 'group') return String(value);
  return mapFields(field, value, asTyped);
}

export function asTypedItem(list: FieldDescription, item: Value): unknown {
  if (!('item' in list)) return item;
  return isGroup(item) && Object.keys(item).join() === list.shorthand ? item[list.shorthand] : asTyped(list.item, item);
}

/** With no final line end. */
export function blockYaml(typed: unknown): string {
  return write(typed, false, isMisread);
}

/** On one line, to stand between brackets or braces, where a comma would end unquoted text. */
export function inlineYaml(typed: unknown): string {
  return write(typed, true, (text) => /^\W|[,[\]{}:\n]/.test(text) || isMisread(text));
}
