// The published types describe an older markdown-it.
declare module 'markdown-it-footnote' {
  export default function footnotes(parser: import('markdown-it').MarkdownIt): void;
}
