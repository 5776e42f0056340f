import type { ReactElement } from 'react';
import { compareNatural } from '../../../runtime/shared/text/fold.ts';
import type { Content } from '../../collections/index.ts';
import type { MenuLink } from '../../collections/settings.ts';
import { Link } from '../../components/Link.tsx';
import { languageMark } from '../../components/languages.tsx';
import { CATEGORY_VIEWS } from '../../member-categories.ts';
import { usePage } from '../../page-context.ts';

type IndexLink = MenuLink & { lang?: string | undefined };

function pageLinks({ pages }: Content): IndexLink[] {
  const isShared = (title: string): boolean => pages.filter((page) => page.title === title).length > 1;
  return pages
    .filter(({ slug }) => slug !== 'search')
    .map(({ slug, title, subtitle, lang }) => ({
      label: subtitle && isShared(title) ? `${title}: ${subtitle}` : title,
      to: `/${slug}`,
      lang: languageMark({ lang }),
    }))
    .sort((a, b) => compareNatural(a.label, b.label));
}

function groupsOf(content: Content): Record<string, IndexLink[]> {
  return {
    Pages: [{ label: 'Home', to: '/' }, ...pageLinks(content)],
    Members: CATEGORY_VIEWS.flatMap(({ label, listPath, mapPath }) => [
      { label, to: listPath },
      { label: `${label}: map`, to: mapPath },
    ]),
    Guidelines: content.guidelines.map(({ title, slug }) => ({ label: title, to: `/guidelines/${slug}` })),
    Documents: content.documents.map(({ title, slug }) => ({ label: title, to: `/documents#document-${slug}` })),
  };
}

export function SiteIndex(): ReactElement {
  const groups = Object.entries(groupsOf(usePage().content)).filter(([, links]) => links.length > 0);
  return (
    <div className="site-index">
      {groups.map(([title, links]) => (
        <div key={title}>
          <h3>{title}</h3>
          <ul className="plain-list">
            {links.map(({ label, to, lang }) => (
              <li key={to} lang={lang}>
                <Link to={to}>{label}</Link>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
