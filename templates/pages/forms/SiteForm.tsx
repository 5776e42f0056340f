import type { ReactElement } from 'react';
import type { Form, Values } from '../../../runtime/shared/forms/form.ts';
import { formLinks } from '../../../runtime/shared/forms/manifest.ts';
import { siteLinks } from '../../files/form-manifest.ts';
import { Island } from '../../kit/Island.tsx';
import { usePage } from '../../page-context.ts';

/** Any form, live. `values` are for its hidden fields. */
export function SiteForm({ form, values }: { form: Form; values?: Values }): ReactElement {
  const site = usePage();
  const { party } = form;
  const links = formLinks(siteLinks(site), form);
  if (party) return <Island name="booking" props={{ form: { ...form, party }, links }} />;
  const firebase = form.collection && site.content.settings.firebase;
  return <Island name="form" props={{ form, values, firebase, links }} />;
}
