import type { ReactElement } from 'react';
import type { Member } from '../../collections/members.ts';
import { MemberCard } from './MemberCard.tsx';

interface MemberCardsProps {
  members: readonly Member[];
  amongAll?: boolean;
}

export function MemberCards({ members, amongAll = false }: MemberCardsProps): ReactElement {
  return (
    <ul className="member-cards plain-list" aria-label="Members">
      {members.map((member) => (
        <MemberCard key={member.source} member={member} amongAll={amongAll} />
      ))}
    </ul>
  );
}
