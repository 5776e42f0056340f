import type { ReactElement } from 'react';
import { ChevronDown, Search } from '../../runtime/islands/icons/lucide.tsx';
import { SEARCH_BOX_ID } from '../../runtime/islands/query/SearchBox.tsx';
import type { MenuItem } from '../collections/settings.ts';
import { Link } from '../components/Link.tsx';
import { NavLink, NavList } from '../components/NavLink.tsx';
import { Wordmark } from '../components/Wordmark.tsx';
import { usePage } from '../page-context.ts';
import { MobileMenu } from './MobileMenu.tsx';

function Dropdown({ label, children }: MenuItem): ReactElement {
  return (
    <li>
      <details className="dropdown" data-menu="hover">
        <summary>
          {label}
          <ChevronDown />
        </summary>
        <NavList links={children} />
      </details>
    </li>
  );
}

export function Header(): ReactElement {
  const { top, main } = usePage().content.settings.navigation;
  return (
    <div className="header-space">
      <header className="header">
        <nav className="top-bar on-dark no-print" aria-label="Secondary">
          <NavList links={top} className="container" />
        </nav>
        <div className="main-bar">
          <div className="main-bar-row container">
            <Link to="/" className="main-bar-logo" label="home page">
              <Wordmark />
            </Link>
            <nav className="main-nav no-print" aria-label="Main">
              <ul className="plain-list">
                {main.map((item) =>
                  item.to ? (
                    <NavLink key={item.label} label={item.label} to={item.to} />
                  ) : (
                    <Dropdown key={item.label} {...item} />
                  ),
                )}
              </ul>
            </nav>
            <Link to={`/search#${SEARCH_BOX_ID}`} className="icon-button no-print" label="Search">
              <Search />
            </Link>
            <MobileMenu />
          </div>
        </div>
      </header>
    </div>
  );
}
