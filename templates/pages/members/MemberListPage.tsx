import type { ReactElement } from 'react';
import type { Member } from '../../collections/members.ts';
import { Island } from '../../kit/Island.tsx';
import type { CategoryView } from '../../member-categories.ts';
import { usePage } from '../../page-context.ts';
import { CategoryBanner } from './CategoryBanner.tsx';
import { filterChoices, radonFirmsLink } from './filter-choices.ts';
import { MemberCards } from './MemberCards.tsx';
import { NoMembers } from './NoMembers.tsx';

export interface CategoryPageProps {
  category: CategoryView;
  members: Member[];
}

export function MemberListPage({ category, members }: CategoryPageProps): ReactElement {
  const { content, url } = usePage();
  const filter = {
    label: `Search ${category.label}`,
    total: members.length,
    choices: filterChoices(members),
    radon: radonFirmsLink(content, url),
    allMembersHref: url('/members'),
  };
  return (
    <>
      <CategoryBanner category={category} view="list" />
      <div className="container directory">
        {members.length === 0 ? (
          <NoMembers />
        ) : (
          <>
            <Island name="directory" props={filter} />
            <MemberCards members={members} />
          </>
        )}
      </div>
    </>
  );
}
