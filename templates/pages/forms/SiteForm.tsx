import type { ReactElement } from 'react';
import type { Form, Values } from '../../../runtime/shared/forms/form.ts';
import { formLinks } from '../../../runtime/shared/forms/manifest.ts';
import { newsletterForm, siteLinks } from '../../files/form-manifest.ts';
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

export function SubscribeForm(): ReactElement {
  const site = usePage();
  const { route, url } = site;
  const form = newsletterForm(site);
  // A file such as 404.html is shown at many addresses, so the browser or the server fills in the true one.
  const page = route.path.endsWith('.html') ? '' : url(route.path);
  return (
    <div className="stack no-print">
      <h2>{form.title}</h2>
      <SiteForm form={form} values={{ page }} />
    </div>
  );
}
