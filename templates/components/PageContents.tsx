import type { ReactNode } from 'react';
import type { RichText } from '../kit/assets.ts';
import { plainText } from '../kit/rich-text.ts';

/** Links to a text's main headings. A short text needs none. */
export function PageContents({ text }: { text: RichText }): ReactNode {
  const headings = text.nodes.flatMap((node) =>
    typeof node !== 'string' && node.kind === 'element' && node.tag === 'h2' && node.id ? [node] : [],
  );
  if (headings.length < 2) return null;
  return (
    <nav className="page-contents no-print" aria-label="On this page">
      <p className="eyebrow">On this page</p>
      <ul className="plain-list">
        {headings.map((heading) => (
          <li key={heading.id}>
            <a href={`#${heading.id}`}>{plainText(heading.children)}</a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
