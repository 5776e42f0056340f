import type { ReactElement } from 'react';
import { FileText } from '../../../runtime/islands/icons/lucide.tsx';
import { Link } from '../../components/Link.tsx';
import { Section } from '../../components/Section.tsx';
import { usePage } from '../../page-context.ts';
import { Introduction } from './Introduction.tsx';

const SHOWN = 8;

export function GuidelinesTeaser(): ReactElement {
  const { home, guidelines } = usePage().content;
  return (
    <Section tone="tint">
      <div className="home-split">
        <Introduction {...home.guidelines}>
          <Link to="/guidelines" className="button" label="about the guidelines">
            LEARN MORE
          </Link>
        </Introduction>
        <ul className="guideline-links plain-list">
          {guidelines.slice(0, SHOWN).map(({ slug, label }) => (
            <li key={slug}>
              <Link to={`/guidelines/${slug}`} className="arrow-link">
                <FileText />
                {label}
              </Link>
            </li>
          ))}
        </ul>
      </div>
    </Section>
  );
}
