import type { ReactElement } from 'react';
import { formLinks } from '../../../runtime/shared/forms/manifest.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { formManifest } from '../../files/form-manifest.ts';
import { Island } from '../../kit/Island.tsx';
import { usePage } from '../../page-context.ts';
import { FormPage } from './FormPage.tsx';

export function ContactPage({ page }: { page: PageRecord }): ReactElement {
  const links = formLinks(formManifest(usePage()), 'contact');
  return (
    <FormPage page={page} heading="Send us a message">
      <Island name="contact" props={{ links }} />
    </FormPage>
  );
}
