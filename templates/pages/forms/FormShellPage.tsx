import type { ReactElement } from 'react';
import { SHELL_SLOT, SHELL_TITLE } from '../../../runtime/shared/forms/manifest.ts';
import { OfficeCard } from '../../components/OfficeCard.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { Section } from '../../components/Section.tsx';
import { WithAside } from '../../components/WithAside.tsx';
import { FormCard } from './FormCard.tsx';

/** Never served as it is: the form server puts a title and a form or a message in place of the two marks. */
export function FormShellPage(): ReactElement {
  return (
    <>
      <PageBanner title={SHELL_TITLE} />
      <Section>
        <WithAside aside={<OfficeCard />}>
          <FormCard>{SHELL_SLOT}</FormCard>
        </WithAside>
      </Section>
    </>
  );
}
