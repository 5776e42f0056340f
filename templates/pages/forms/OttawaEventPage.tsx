import type { ReactElement } from 'react';
import { formLinks } from '../../../runtime/shared/forms/manifest.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { formManifest } from '../../files/form-manifest.ts';
import { Island } from '../../kit/Island.tsx';
import { usePage } from '../../page-context.ts';
import { FormPage } from './FormPage.tsx';

export function OttawaEventPage({ page }: { page: PageRecord }): ReactElement {
  const site = usePage();
  const links = formLinks(formManifest(site), 'ottawa');
  return (
    <FormPage page={page} heading="Sign up now for more information!">
      <Island name="ottawa" props={{ links, firebase: site.content.settings.firebase }} />
    </FormPage>
  );
}
