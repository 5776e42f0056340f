import type { ReactElement } from 'react';
import { FORMS } from '../shared/forms/definitions.ts';
import type { FormLinks } from '../shared/forms/manifest.ts';
import { LiveForm } from './forms/LiveForm.tsx';

export default function Contact({ links }: { links: FormLinks }): ReactElement {
  return (
    <LiveForm form="contact" links={links}>
      <h3>{FORMS.contact.thanks}</h3>
    </LiveForm>
  );
}
