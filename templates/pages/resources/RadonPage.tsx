import type { ReactElement, ReactNode } from 'react';
import type { PageRecord } from '../../collections/pages.ts';
import { PageBanner } from '../../components/PageBanner.tsx';
import { RichText } from '../../components/RichText.tsx';
import { Section } from '../../components/Section.tsx';
import { WithAside } from '../../components/WithAside.tsx';
import { Highlights } from '../blocks/Highlights.tsx';
import { RadonMenu } from './SectionMenus.tsx';

function LevelChart({ levels = [] }: { levels: PageRecord['levels'] }): ReactNode {
  if (levels.length === 0) return null;
  const highest = Math.max(1, ...levels.map((level) => level.value));
  return (
    <figure className="card levels">
      <figcaption className="card-title">Radon levels compared</figcaption>
      <dl>
        {levels
          .toSorted((a, b) => a.value - b.value)
          .map((level) => (
            <div key={level.label} className={level === levels[0] ? 'level level-main' : 'level'}>
              <dt>{level.label}</dt>
              <dd>
                {`${level.value} Bq/m³`}
                <svg aria-hidden="true">
                  <rect width={`${((100 * level.value) / highest).toFixed(1)}%`} height="100%" rx="3" />
                </svg>
              </dd>
            </div>
          ))}
      </dl>
    </figure>
  );
}

export function RadonPage({ page }: { page: PageRecord }): ReactElement {
  return (
    <div className="radon">
      <PageBanner title={page.title} subtitle={page.subtitle} />
      <RadonMenu />
      <Section>
        <Highlights page={page} />
        <WithAside aside={<LevelChart levels={page.levels} />}>
          <RichText text={page.body} className="with-steps" />
        </WithAside>
      </Section>
    </div>
  );
}
