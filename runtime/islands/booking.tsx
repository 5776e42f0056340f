import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Form, Values } from '../shared/forms/form.ts';
import type { FormLinks } from '../shared/forms/manifest.ts';
import type { Party, Step } from '../shared/forms/party.ts';
import { fromEntries, readValues } from '../shared/forms/values.ts';
import { BookingFields, BookingOutcome, flatForm } from './booking/BookingForm.tsx';
import type { ShownRefusal } from './forms/Field.tsx';
import { FormView } from './forms/FormView.tsx';
import { Thanks } from './forms/Outcome.tsx';
import { useSending } from './forms/use-sending.ts';
import { useLanguage } from './language.ts';

interface BookingProps {
  form: Form & { party: Party };
  links: FormLinks;
}

/** A form with attendees or tickets. It is an island of its own, so that other forms do not carry it. */
export default function LiveBooking({ form, links }: BookingProps): ReactElement {
  // Each person's fields keep their key, and so their text, when somebody above is removed.
  const [rows, setRows] = useState([0]);
  const [typed, setTyped] = useState<Values>({});
  const [outdated, setOutdated] = useState<ShownRefusal>();
  const lastStep = useRef<Step>(undefined);
  const flat = flatForm(form, rows.length, useLanguage());
  const { state, submit, element } = useSending(flat, links.action, undefined);
  const refusal = state.refusal === outdated ? undefined : state.refusal;

  function onStep(step: Step): void {
    if (state.sending) return;
    lastStep.current = step;
    // It names a person by their position, which is about to change.
    setOutdated(state.refusal);
    setRows(step === 'add' ? [...rows, Math.max(...rows) + 1] : rows.filter((_, index) => index !== step));
  }

  useEffect(() => {
    const node = element.current;
    if (!node) return;
    const read = (): void => setTyped(readValues(flat, fromEntries(flat, new FormData(node))));
    node.addEventListener('input', read);
    // The draft hears this too.
    node.dispatchEvent(new Event('input'));
    if (lastStep.current !== undefined && !node.hasAttribute('data-restoring')) {
      const next =
        lastStep.current === 'add' ? '.party-person:last-of-type :is(input, select, textarea)' : '.party-add';
      node.querySelector<HTMLElement>(next)?.focus();
    }
    return () => node.removeEventListener('input', read);
  }, [rows]);

  return (
    <>
      {state.sent && (
        <Thanks>
          <BookingOutcome form={form} links={links} sent={state.sent} live />
        </Thanks>
      )}
      {(!state.sent || state.sent.editedSince) && (
        <FormView {...state} form={flat} links={links} refusal={refusal} onSubmit={submit} ref={element}>
          <BookingFields form={form} rows={rows} typed={typed} refusal={refusal} onStep={onStep} />
        </FormView>
      )}
    </>
  );
}
