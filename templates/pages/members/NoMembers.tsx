import type { ReactElement } from 'react';
import { Users } from '../../../runtime/islands/icons/lucide.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { Link } from '../../components/Link.tsx';

export function NoMembers(): ReactElement {
  return (
    <EmptyState icon={Users}>
      No members are listed in this category yet. <Link to="/members">Search all members</Link>
    </EmptyState>
  );
}
