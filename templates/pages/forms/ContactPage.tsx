import type { ReactElement } from 'react';
import { CONTACT } from '../../../runtime/shared/forms/specified.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { FormPage } from './FormPage.tsx';
import { SiteForm } from './SiteForm.tsx';

export function ContactPage({ page }: { page: PageRecord }): ReactElement {
  return (
    <FormPage page={page} heading="Send us a message">
      <SiteForm form={CONTACT} />
    </FormPage>
  );
}
