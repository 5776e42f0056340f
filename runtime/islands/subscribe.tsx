import type { ReactElement } from 'react';
import { FORMS } from '../shared/forms/definitions.ts';
import type { FormLinks } from '../shared/forms/manifest.ts';
import { LiveForm } from './forms/LiveForm.tsx';

interface SubscribeProps {
  links: FormLinks;
  consent: string;
  /** Stored as the place where consent was given. */
  page: string;
}

export default function Subscribe({ links, consent, page }: SubscribeProps): ReactElement {
  return (
    <LiveForm form="subscriptions" links={links} consent={consent} values={{ page }}>
      <p>{FORMS.subscriptions.thanks}</p>
    </LiveForm>
  );
}
