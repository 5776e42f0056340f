import type { ReactNode } from 'react';
import type { RichText } from '../kit/assets.ts';
import { plainText } from '../kit/rich-text.ts';
import { usePage } from '../page-context.ts';

/** Links to a text's main headings. A short text needs none. */
export function PageContents({ text }: { text: RichText }): ReactNode {
  const label = usePage().route.lang === 'fr' ? 'Sur cette page' : 'On this page';
  const headings = text.nodes.flatMap((node) =>
    typeof node !== 'string' && node.kind === 'element' && node.tag === 'h2' && node.id ? [node] : [],
  );
  if (headings.length < 2) return null;
  return (
    <nav className="page-contents no-print" aria-label={label}>
      <p className="eyebrow">{label}</p>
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
