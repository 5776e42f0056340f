import type { ReactElement } from 'react';
import { Menu, X } from '../../runtime/islands/icons/lucide.tsx';
import { NavList } from '../components/NavLink.tsx';
import { usePage } from '../page-context.ts';

export function MobileMenu(): ReactElement {
  const { main, top, footer } = usePage().content.settings.navigation;
  const groups = [
    { label: 'Explore', links: main.flatMap(({ label, to }) => (to ? [{ label, to }] : [])) },
    ...main.map(({ label, children }) => ({ label, links: children })),
    { label: 'More', links: [...top, ...footer] },
  ].filter(({ links }) => links.length > 0);
  return (
    <details className="mobile-menu no-print" data-menu="click">
      <summary className="icon-button">
        <Menu className="when-closed" />
        <X className="when-open" />
        <span className="visually-hidden">Menu</span>
      </summary>
      <nav aria-label="All pages">
        {groups.map(({ label, links }) => (
          <div key={label}>
            <p className="eyebrow">{label}</p>
            <NavList links={links} />
          </div>
        ))}
      </nav>
    </details>
  );
}
