import { type RefObject, type SubmitEvent, useEffect, useRef, useState } from 'react';
import { likelyAddress } from '../../shared/forms/address.ts';
import { type FirebaseSettings, type Form, HONEYPOT, type Values } from '../../shared/forms/form.ts';
import { downloadPage, firstFault, fromEntries, readValues } from '../../shared/forms/values.ts';
import { faultText, formWords } from '../../words/form.tsx';
import { useLanguage, useWords } from '../language.ts';
import type { ShownRefusal } from './Field.tsx';
import type { Sent } from './Outcome.tsx';
import { send } from './send.ts';
import { triesOf } from './tries.ts';
import { chosenFiles, fileFault } from './upload.ts';

interface SendingState {
  sending?: boolean;
  progress?: number;
  refusal?: ShownRefusal;
  sent?: Sent;
}

interface Sending {
  state: SendingState;
  submit(event: SubmitEvent<HTMLFormElement>): Promise<void>;
  /** For the form, so that a refusal can take the focus. */
  element: RefObject<HTMLFormElement | null>;
}

export function useSending(form: Form, action: string, firebase: FirebaseSettings | undefined): Sending {
  const [language, words] = [useLanguage(), useWords(formWords)];
  const [state, setState] = useState<SendingState>({});
  const [tries] = useState(() => triesOf(form));
  const [queried] = useState(() => new Set<string>());
  const ref = useRef<HTMLFormElement>(null);

  useEffect(() => {
    if (state.refusal) ref.current?.querySelector<HTMLElement>('[aria-invalid], .form-failure')?.focus();
  }, [state.refusal]);

  /** Each doubtful address is queried once, and sending it again means that it is right. */
  function queryAddress(values: Values): ShownRefusal | undefined {
    for (const { name } of form.fields.filter(({ type }) => type === 'email')) {
      const typed = values[name] ?? '';
      const suggestion = likelyAddress(typed);
      if (!suggestion || queried.has(typed)) continue;
      queried.add(typed);
      return { field: name, message: words.doubtfulAddress(suggestion), suggestion };
    }
    return undefined;
  }

  function refusalOf(values: Values): ShownRefusal | undefined {
    const fault = firstFault(form, values);
    if (!fault) return queryAddress(values);
    const suggestion = fault.field.type === 'email' ? likelyAddress(fault.value) : undefined;
    return { field: fault.field.name, message: faultText(language, fault), suggestion };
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
    const files = chosenFiles(form, new FormData(element));
    const fault = files.length > 0 && (await fileFault(files));
    if (fault) return setState({ refusal: { field: fault.field.name, message: faultText(language, fault) } });

    // A page that the server picks, such as "not found", does not know its own address.
    const pages = form.fields.filter(({ name, type }) => type === 'page' && !typed[name]);
    const values = {
      ...typed,
      ...Object.fromEntries(pages.map(({ name }) => [name, location.pathname.slice(0, 500)])),
    };
    const honeypot = String(new FormData(element).get(HONEYPOT) ?? '');
    // Another file under the same name makes another submission.
    const stamps = files.map(({ field, file }) => [field.name, [file.name, file.size, file.lastModified].join()]);
    const id = tries.idFor({ ...values, ...Object.fromEntries(stamps) });
    const onProgress = (progress: number): void => setState({ sending: true, progress });
    const draft = { form, language, id, values, honeypot, isResent: tries.wasPostedPlainly(), files, onProgress };
    const answer = await send(draft, action, firebase);
    if (!answer.ok) {
      if (answer.field === 'id') tries.forgetIds();
      return setState({ refusal: answer });
    }

    const sent = { receipt: answer, values, editedSince: JSON.stringify(read()) !== JSON.stringify(typed) };
    setState({ sent });
    if (sent.editedSince) return;
    tries.forgetAll();
    const next = downloadPage(form, values);
    if (next) location.assign(next);
  }

  return { state, submit, element: ref };
}
