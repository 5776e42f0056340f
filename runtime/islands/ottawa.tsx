import type { ReactElement } from 'react';
import { FORMS } from '../shared/forms/definitions.ts';
import type { FirebaseSettings } from '../shared/forms/firestore.ts';
import type { FormLinks } from '../shared/forms/manifest.ts';
import { LiveForm } from './forms/LiveForm.tsx';
import { RisingText } from './forms/RisingText.tsx';

interface OttawaProps {
  links: FormLinks;
  firebase: FirebaseSettings | undefined;
}

export default function Ottawa(props: OttawaProps): ReactElement {
  return (
    <LiveForm {...props} form="ottawa">
      <RisingText text={FORMS.ottawa.thanks} />
    </LiveForm>
  );
}
