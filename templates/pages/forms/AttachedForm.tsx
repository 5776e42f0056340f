import type { ReactElement } from 'react';
import type { FormRecord } from '../../collections/forms.ts';
import { Section } from '../../components/Section.tsx';
import { WithAside } from '../../components/WithAside.tsx';
import { FormCard } from './FormCard.tsx';
import { FormPanel } from './FormPanel.tsx';

export const FORM_ANCHOR = 'form';

/** The band that ends a page which carries a form. */
export function AttachedForm({ record }: { record: FormRecord }): ReactElement {
  return (
    <Section id={FORM_ANCHOR} tone="tint">
      <WithAside aside={null}>
        <FormCard title={record.title}>
          <FormPanel record={record} />
        </FormCard>
      </WithAside>
    </Section>
  );
}
