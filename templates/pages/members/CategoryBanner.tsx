import type { ReactElement } from 'react';
import { List, MapIcon } from '../../../runtime/islands/icons/lucide.tsx';
import { Link } from '../../components/Link.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import type { CategoryView } from '../../member-categories.ts';

interface CategoryBannerProps {
  category: CategoryView;
  view: 'list' | 'map';
}

export function CategoryBanner({ category, view }: CategoryBannerProps): ReactElement {
  const isMap = view === 'map';
  return (
    <PageBanner
      title={isMap ? 'Members Map' : 'Members'}
      subtitle={isMap ? category.mapSubtitle : category.listSubtitle}
      back={{ label: 'All members', to: '/members' }}
    >
      <nav className="view-switch no-print" aria-label="List or map">
        <Link to={category.listPath} current={isMap ? undefined : 'page'}>
          <List />
          List view
        </Link>
        <Link to={category.mapPath} current={isMap ? 'page' : undefined}>
          <MapIcon />
          Map view
        </Link>
      </nav>
    </PageBanner>
  );
}
