import type { ReactElement } from 'react';
import { FORMS } from '../shared/forms/definitions.ts';
import type { FirebaseSettings } from '../shared/forms/firestore.ts';
import type { FormLinks, GuidelineLinks } from '../shared/forms/manifest.ts';
import { LiveForm } from './forms/LiveForm.tsx';

interface GuidelineProps {
  links: FormLinks;
  guideline: GuidelineLinks;
  firebase: FirebaseSettings | undefined;
}

export default function Guideline(props: GuidelineProps): ReactElement {
  const { label, downloadPage } = props.guideline;
  return (
    <LiveForm {...props} form="guidelines" values={{ form_name: label }} onStored={() => location.assign(downloadPage)}>
      <p>
        {FORMS.guidelines.thanks} <a href={downloadPage}>Continue to the download</a>.
      </p>
    </LiveForm>
  );
}
