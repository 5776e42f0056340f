import type { ReactNode } from 'react';

/** Leads down a long page to one of its many parts. */
export function JumpLinks({ label, links }: { label: string; links: { id: string; title: string }[] }): ReactNode {
  if (links.length < 2) return null;
  return (
    <nav className="jump-links no-print" aria-label={label}>
      <ul className="plain-list cluster">
        {links.map(({ id, title }) => (
          <li key={id}>
            <a href={`#${id}`}>{title}</a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
