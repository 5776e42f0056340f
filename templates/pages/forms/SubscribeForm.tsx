import type { ReactElement } from 'react';
import { FORMS } from '../../../runtime/shared/forms/definitions.ts';
import { formLinks } from '../../../runtime/shared/forms/manifest.ts';
import { formManifest } from '../../files/form-manifest.ts';
import { Island } from '../../kit/Island.tsx';
import { usePage } from '../../page-context.ts';

export function SubscribeForm(): ReactElement {
  const site = usePage();
  const manifest = formManifest(site);
  const links = formLinks(manifest, 'subscriptions');
  return (
    <div className="stack no-print">
      <h2>{FORMS.subscriptions.title}</h2>
      <Island name="subscribe" props={{ links, consent: manifest.consent, page: site.url(site.route.path) }} />
    </div>
  );
}
