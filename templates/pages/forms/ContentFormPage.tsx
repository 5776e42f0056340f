import type { ReactElement } from 'react';
import type { FormRecord } from '../../collections/forms.ts';
import { OfficeCard } from '../../components/OfficeCard.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { Section } from '../../components/Section.tsx';
import { WithAside } from '../../components/WithAside.tsx';
import { FormCard } from './FormCard.tsx';
import { FormPanel } from './FormPanel.tsx';

/** A form by itself: for its preview, and for a link in an e-mail. */
export function ContentFormPage({ record }: { record: FormRecord }): ReactElement {
  return (
    <>
      <PageBanner title={record.title} />
      <Section>
        <WithAside aside={<OfficeCard />}>
          <FormCard title="Your details">
            <FormPanel record={record} />
          </FormCard>
        </WithAside>
      </Section>
    </>
  );
}
