import { type SubmitEvent, useState } from 'react';
import { likelyAddress } from '../../shared/forms/address.ts';
import { draftKey } from '../../shared/forms/draft.ts';
import type { FirebaseSettings } from '../../shared/forms/firestore.ts';
import { type Form, HONEYPOT, type Values } from '../../shared/forms/form.ts';
import { uuidFrom } from '../../shared/forms/uuid.ts';
import { downloadPage, firstRefusal, fromEntries, readValues } from '../../shared/forms/values.ts';
import type { ShownRefusal } from './FormView.tsx';
import { hasUnsavedText, type Sent } from './Outcome.tsx';
import { send } from './send.ts';

interface SendingState {
  sending?: boolean;
  refusal?: ShownRefusal;
  sent?: Sent;
}

interface Sending {
  state: SendingState;
  submit(event: SubmitEvent<HTMLFormElement>): Promise<void>;
}

function forgetDraft({ name }: Form): void {
  try {
    sessionStorage.removeItem(draftKey(name));
  } catch {
    // A browser that refuses storage kept no draft.
  }
}

export function useSending(form: Form, action: string, firebase: FirebaseSettings | undefined): Sending {
  const [state, setState] = useState<SendingState>({});
  const [ids] = useState(() => new Map<string, string>());
  const [queried] = useState(() => new Set<string>());

  /** The same values keep their id, so that a retry makes one record. */
  function idFor(values: Values): string {
    const key = JSON.stringify(values);
    const id = ids.get(key) ?? uuidFrom(crypto.getRandomValues(new Uint8Array(16)));
    ids.set(key, id);
    return id;
  }

  /** Each doubtful address is queried once, and sending it again means that it is right. */
  function queryAddress(values: Values): ShownRefusal | undefined {
    for (const { name } of form.fields.filter(({ type }) => type === 'email')) {
      const typed = values[name] ?? '';
      const suggestion = likelyAddress(typed);
      if (!suggestion || queried.has(typed)) continue;
      queried.add(typed);
      return { field: name, message: `Did you mean ${suggestion}? If not, send the form again.`, suggestion };
    }
    return undefined;
  }

  function refusalOf(values: Values): ShownRefusal | undefined {
    const refusal = firstRefusal(form, values);
    if (!refusal) return queryAddress(values);
    const isAddress = form.fields.some(({ name, type }) => name === refusal.field && type === 'email');
    return { ...refusal, suggestion: isAddress ? likelyAddress(values[refusal.field ?? ''] ?? '') : undefined };
  }

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (state.sending) return;
    const element = event.currentTarget;
    const read = (): Values => readValues(form, fromEntries(form, new FormData(element)));
    const typed = read();
    const refusal = refusalOf(typed);
    setState(refusal ? { refusal } : { sending: true });
    if (refusal) return;

    // A page that the server picks, such as "not found", does not know its own address.
    const pages = form.fields.filter(({ name, type }) => type === 'page' && !typed[name]);
    const values = {
      ...typed,
      ...Object.fromEntries(pages.map(({ name }) => [name, location.pathname.slice(0, 500)])),
    };
    const honeypot = String(new FormData(element).get(HONEYPOT) ?? '');
    const answer = await send({ form, id: idFor(values), values, honeypot }, action, firebase);
    if (!answer.ok) {
      if (answer.field === 'id') ids.clear();
      return setState({ refusal: answer });
    }

    const sent = { receipt: answer, values, editedSince: JSON.stringify(read()) !== JSON.stringify(typed) };
    setState({ sent });
    if (hasUnsavedText(sent)) return;
    forgetDraft(form);
    const next = downloadPage(form, values);
    if (next) location.assign(next);
  }

  return { state, submit };
}
