import type { ReactElement } from 'react';
import {
  ClipboardCheck,
  FlaskConical,
  Handshake,
  HardHat,
  type IconComponent,
} from '../../../runtime/islands/icons/lucide.tsx';
import { countOf } from '../../../runtime/shared/text/count.ts';
import type { MemberCategory } from '../../collections/members.ts';
import { Card } from '../../components/Card.tsx';
import { Link } from '../../components/Link.tsx';
import { SearchForm } from '../../components/SearchForm.tsx';
import { Section } from '../../components/Section.tsx';
import { CATEGORY_VIEWS } from '../../member-categories.ts';
import { usePage } from '../../page-context.ts';
import { Introduction } from './Introduction.tsx';

const ICONS: Record<MemberCategory, IconComponent> = {
  'pre-qualified-contractors': HardHat,
  consultants: ClipboardCheck,
  'general-members': FlaskConical,
  associates: Handshake,
};

export function MemberFinder(): ReactElement {
  const { home, members } = usePage().content;
  const { advice } = home.members;
  return (
    <Section>
      <div className="home-split">
        <Introduction {...home.members}>
          <SearchForm to="/members" label="Service, city or company" />
          {advice && (
            <Link to={advice.to} className="arrow-link member-advice">
              {advice.label}
            </Link>
          )}
        </Introduction>
        <ul className="member-finder plain-list">
          {CATEGORY_VIEWS.map(({ id, label, listPath }) => (
            <Card as="li" key={id} icon={ICONS[id]} title={label} to={listPath}>
              <p className="muted small">{countOf(members.filter(({ group }) => group === id).length, 'member')}</p>
            </Card>
          ))}
        </ul>
      </div>
    </Section>
  );
}
