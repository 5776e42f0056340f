import type { Member, MemberCategory } from './collections/members.ts';

export interface CategoryView {
  id: MemberCategory;
  /** As the Members page and the filter name it. */
  label: string;
  listPath: string;
  listSubtitle: string;
  mapPath: string;
  mapSubtitle: string;
}

function view(id: MemberCategory, label: string, exceptions: Partial<CategoryView> = {}): CategoryView {
  const listPath = `/members/${id}`;
  return { id, label, listPath, listSubtitle: label, mapPath: `${listPath}/map`, mapSubtitle: label, ...exceptions };
}

export const CATEGORY_VIEWS: readonly CategoryView[] = [
  view('pre-qualified-contractors', 'Pre-Qualified Contractors'),
  view('consultants', 'Consultants', { listSubtitle: 'Pre-Qualified Consultants' }),
  view('general-members', 'General Members'),
  view('associates', 'Associates', {
    mapPath: '/members/members-associates/map',
    mapSubtitle: 'Associates Contractors',
  }),
];

export function categoryOf(member: Member): CategoryView {
  const category = CATEGORY_VIEWS.find(({ id }) => id === member.group);
  if (!category) throw new Error(`${member.source} is in "${member.group}", which CATEGORY_VIEWS does not list.`);
  return category;
}
