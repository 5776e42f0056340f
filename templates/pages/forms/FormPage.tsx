import type { ReactElement, ReactNode } from 'react';
import type { PageRecord } from '../../collections/pages.ts';
import { PageBanner } from '../../components/PageBanner.tsx';
import { RichText } from '../../components/RichText.tsx';
import { Section } from '../../components/Section.tsx';
import { WithAside } from '../../components/WithAside.tsx';
import { FormCard } from './FormCard.tsx';
import { OfficeCard } from './OfficeCard.tsx';

interface FormPageProps {
  page: PageRecord;
  heading: string;
  children: ReactNode;
}

/** A form, with the other ways to reach the office beside it. */
export function FormPage({ page, heading, children }: FormPageProps): ReactElement {
  return (
    <>
      <PageBanner title={page.title} subtitle={page.subtitle} />
      <Section>
        <RichText text={page.body} className="lead" />
        <WithAside aside={<OfficeCard />}>
          <FormCard title={heading}>{children}</FormCard>
        </WithAside>
      </Section>
    </>
  );
}
