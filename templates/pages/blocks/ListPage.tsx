import type { ReactElement, ReactNode } from 'react';
import type { PageRecord } from '../../collections/pages.ts';
import { PageBanner } from '../../components/PageBanner.tsx';
import { Section } from '../../components/Section.tsx';
import { Passages, Prose } from './Passages.tsx';
import { splitIntro } from './split-text.ts';

interface ListPageProps {
  page: PageRecord;
  /** The section's own menu. */
  menu?: ReactNode;
  /** Goes under the subtitle. */
  banner?: ReactNode;
  /** Follows the text under the first `##` heading. */
  inFirstPassage?: ReactNode;
  children: ReactNode;
}

/** A page of records. Its text up to the first `##` heading goes above them, and the rest below. */
export function ListPage({ page, menu, banner, inFirstPassage, children }: ListPageProps): ReactElement {
  const { intro, passages } = splitIntro(page.body);
  return (
    <>
      <PageBanner title={page.title} subtitle={page.subtitle}>
        {banner}
      </PageBanner>
      {menu}
      <Section>
        <Prose nodes={intro} className="lead" />
        {children}
      </Section>
      <Passages passages={passages} inFirst={inFirstPassage} />
    </>
  );
}
