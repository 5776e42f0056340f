import type { ReactElement } from 'react';
import type { PageRecord } from '../../collections/pages.ts';
import { PageBanner } from '../../components/PageBanner.tsx';
import { PassageBand, Passages } from '../blocks/Passages.tsx';
import { passagesOf } from '../blocks/split-text.ts';

export function AboutPage({ page }: { page: PageRecord }): ReactElement {
  const [first, ...rest] = passagesOf(page.body);
  return (
    <div className="about">
      <PageBanner title={page.title} subtitle={page.subtitle} />
      {first && <PassageBand passage={first} />}
      <Passages passages={rest} />
    </div>
  );
}
