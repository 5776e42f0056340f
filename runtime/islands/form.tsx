import type { ReactElement } from 'react';
import type { FirebaseSettings } from '../shared/forms/form.ts';
import { type FormContent, FormView } from './forms/FormView.tsx';
import { Outcome, Thanks } from './forms/Outcome.tsx';
import { useSending } from './forms/use-sending.ts';

interface FormProps extends FormContent {
  firebase?: FirebaseSettings | undefined;
}

/** Any of the site's forms. */
export default function LiveForm({ firebase, ...content }: FormProps): ReactElement {
  const { form, links } = content;
  const { state, submit, element } = useSending(form, links.action, firebase);

  return (
    <>
      {state.sent && (
        <Thanks>
          <Outcome form={form} links={links} sent={state.sent} live />
        </Thanks>
      )}
      {(!state.sent || state.sent.editedSince) && <FormView {...content} {...state} onSubmit={submit} ref={element} />}
    </>
  );
}
