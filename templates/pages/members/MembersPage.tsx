import type { ReactElement } from 'react';
import { type IconComponent, List, MapIcon } from '../../../runtime/islands/icons/lucide.tsx';
import type { PageRecord } from '../../collections/pages.ts';
import { Link } from '../../components/Link.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { RichText } from '../../components/RichText.tsx';
import { Island } from '../../kit/Island.tsx';
import { CATEGORY_VIEWS } from '../../member-categories.ts';
import { usePage } from '../../page-context.ts';
import { filterChoices, radonFirmsLink } from './filter-choices.ts';
import { MemberCards } from './MemberCards.tsx';

interface ColumnProps {
  title: string;
  icon: IconComponent;
  path: 'listPath' | 'mapPath';
}

function Column({ title, icon: Icon, path }: ColumnProps): ReactElement {
  return (
    <nav className="category-column" aria-label={title}>
      <h2>
        <Icon />
        {title}
      </h2>
      <ul className="plain-list">
        {CATEGORY_VIEWS.map((category) => (
          <li key={category.id}>
            <Link to={category[path]} className="arrow-link" label={path === 'mapPath' ? 'on a map' : undefined}>
              {category.label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function MembersPage({ page }: { page: PageRecord }): ReactElement {
  const { content, url } = usePage();
  const { members } = content;
  const filter = {
    label: 'Search all members',
    total: members.length,
    choices: filterChoices(members, CATEGORY_VIEWS),
    radon: radonFirmsLink(content, url),
  };
  return (
    <>
      <PageBanner title={page.title} subtitle={page.subtitle} />
      <div className="container directory">
        {members.length > 0 && <Island name="directory" props={filter} />}
        <div className="category-links" data-yields-to-results="">
          <RichText text={page.body} />
          <Column title="List view" icon={List} path="listPath" />
          <Column title="Map view" icon={MapIcon} path="mapPath" />
        </div>
        {members.length > 0 && <MemberCards members={members} amongAll />}
      </div>
    </>
  );
}
