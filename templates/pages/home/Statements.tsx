import type { ReactNode } from 'react';
import { BookOpen, type IconComponent, Landmark, ShieldCheck, Users } from '../../../runtime/islands/icons/lucide.tsx';
import type { StatementIcon } from '../../collections/home.ts';
import { usePage } from '../../page-context.ts';

const ICONS: Record<StatementIcon, IconComponent> = {
  shield: ShieldCheck,
  government: Landmark,
  book: BookOpen,
  people: Users,
};

export function Statements(): ReactNode {
  const { statements } = usePage().content.home;
  if (statements.length === 0) return null;
  return (
    <div className="statements">
      <ul className="container plain-list">
        {statements.map(({ icon, title, text }) => {
          const Icon = ICONS[icon];
          return (
            <li key={title}>
              <span className="icon-badge">
                <Icon />
              </span>
              <div>
                <h2>{title}</h2>
                <p className="muted">{text}</p>
              </div>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
