import type { ReactElement, ReactNode } from 'react';
import { Building2 } from '../../../runtime/islands/icons/lucide.tsx';
import type { PageRecord } from '../../collections/pages.ts';
import { Card } from '../../components/Card.tsx';
import { OfficeDetails } from '../../components/OfficeDetails.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { RichText } from '../../components/RichText.tsx';
import { Section } from '../../components/Section.tsx';
import { WithAside } from '../../components/WithAside.tsx';
import { usePage } from '../../page-context.ts';
import { FormCard } from './FormCard.tsx';

interface FormPageProps {
  page: PageRecord;
  heading: string;
  children: ReactNode;
}

/** A form, with the other ways to reach the office beside it. */
export function FormPage({ page, heading, children }: FormPageProps): ReactElement {
  const staff = (
    <Card icon={Building2} title={usePage().content.settings.name} level={2}>
      <OfficeDetails />
    </Card>
  );
  return (
    <>
      <PageBanner title={page.title} subtitle={page.subtitle} />
      <Section>
        <RichText text={page.body} className="lead" />
        <WithAside aside={staff}>
          <FormCard title={heading}>{children}</FormCard>
        </WithAside>
      </Section>
    </>
  );
}
