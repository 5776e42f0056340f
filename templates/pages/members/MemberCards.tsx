import type { ReactElement } from 'react';
import type { Member } from '../../collections/members.ts';
import { MemberCard } from './MemberCard.tsx';

/** A longer list is laid out only as it is scrolled. A shorter one is quick anyway, and keeps an exact scroll bar. */
const LONG_LIST = 50;

interface MemberCardsProps {
  members: readonly Member[];
  amongAll?: boolean;
}

export function MemberCards({ members, amongAll = false }: MemberCardsProps): ReactElement {
  return (
    <ul
      className={`member-cards plain-list${members.length > LONG_LIST ? ' member-cards-long' : ''}`}
      aria-label="Members"
    >
      {members.map((member) => (
        <MemberCard key={member.source} member={member} amongAll={amongAll} />
      ))}
    </ul>
  );
}
