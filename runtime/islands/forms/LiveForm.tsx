import { type ReactElement, type ReactNode, type SubmitEvent, useEffect, useRef, useState } from 'react';
import { HONEYPOT, type Values } from '../../shared/forms/definitions.ts';
import type { FirebaseSettings } from '../../shared/forms/firestore.ts';
import { uuidFrom } from '../../shared/forms/uuid.ts';
import { firstRefusal, type Refusal, readValues } from '../../shared/forms/values.ts';
import { type FormContent, FormView } from './FormView.tsx';
import { send } from './send.ts';

interface LiveFormProps extends FormContent {
  firebase?: FirebaseSettings | undefined;
  onStored?: () => void;
  /** Takes the form's place once the submission is stored. */
  children: ReactNode;
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}

export function LiveForm({ firebase, onStored, children, ...content }: LiveFormProps): ReactElement {
  const [stage, setStage] = useState<'editing' | 'sending' | 'stored'>('editing');
  const [refusal, setRefusal] = useState<Refusal>();
  const [ids] = useState(() => new Map<string, string>());
  const element = useRef<HTMLFormElement>(null);

  useEffect(() => {
    if (refusal?.field) element.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [refusal]);

  /** The same values keep their id, so that a retry makes one record. */
  function idFor(values: Values): string {
    const key = JSON.stringify(values);
    const id = ids.get(key) ?? uuidFrom(crypto.getRandomValues(new Uint8Array(16)));
    ids.set(key, id);
    return id;
  }

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (stage !== 'editing') return;
    const { form, links } = content;
    const typed = Object.fromEntries(new FormData(event.currentTarget));
    const values = readValues(form, typed);
    const invalid = firstRefusal(form, values);
    setRefusal(invalid);
    if (invalid) return;

    setStage('sending');
    const honeypot = String(typed[HONEYPOT] ?? '');
    const failure = await send({ form, id: idFor(values), values, honeypot }, links.action, firebase);
    setRefusal(failure);
    setStage(failure ? 'editing' : 'stored');
    if (!failure) onStored?.();
  }

  return stage === 'stored' ? (
    <div className="notice notice-success form-thanks" role="status" tabIndex={-1} ref={focus}>
      {children}
    </div>
  ) : (
    <FormView {...content} refusal={refusal} sending={stage === 'sending'} onSubmit={submit} ref={element} />
  );
}
