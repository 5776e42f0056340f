import type { ReactElement } from 'react';
import type { PageRecord } from '../../collections/pages.ts';
import { OfficeCard } from '../../components/OfficeCard.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { PageContents } from '../../components/PageContents.tsx';
import { RichText } from '../../components/RichText.tsx';
import { Section } from '../../components/Section.tsx';
import { WithAside } from '../../components/WithAside.tsx';

export function ProsePage({ page }: { page: PageRecord }): ReactElement {
  const aside = (
    <>
      <PageContents text={page.body} />
      <OfficeCard />
    </>
  );
  return (
    <>
      <PageBanner title={page.title} subtitle={page.subtitle} />
      <Section>
        <WithAside aside={aside}>
          <RichText text={page.body} />
        </WithAside>
      </Section>
    </>
  );
}
