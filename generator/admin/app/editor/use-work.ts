import { useEffect, useState, useSyncExternalStore } from 'react';
import { useLocation } from 'wouter';
import type { PublishResult } from '../../api/publishing.ts';
import type { Conflict, FieldProblem, OpenRecord, RecordKey, Upload, Version } from '../../api/records.ts';
import { type CallError, call, refresh } from '../client/call.ts';
import type { Editor } from '../fields/form/context.ts';
import { isBlank, isSame } from '../fields/form/values.ts';
import { useAdmin } from '../frame/context.ts';
import { editPath } from '../frame/paths.ts';
import { announce } from '../publishing/use-status.ts';
import { toast } from '../ui/toasts.tsx';
import { type Action, useAction } from '../ui/use-action.ts';
import { hiddenReasonOf } from './hidden-reason.ts';
import { type Autosave, type AutosaveState, autosaveFor, startOf } from './work/Autosave.ts';

export interface RecordWork extends Pick<Editor, 'files' | 'attach'> {
  autosave: Autosave;
  state: AutosaveState;
  hasChanges: boolean;
  /** The names of the files that the server does not have yet. */
  onTheirWay: string[];
}

/** Differs when the record's file, its French or its pictures and documents do. */
export function revisionOf(version: Version | null): string {
  return JSON.stringify([version?.hash, version?.files]);
}

function differsFromBase({ base, edit }: AutosaveState, { summary, published }: OpenRecord): boolean {
  if (!base || !published) return !isBlank(edit.values);
  if (edit.raw !== undefined) return edit.raw !== base.raw;
  const isMoved = edit.group !== (base.group ?? summary.group) || Boolean(edit.name && edit.name !== summary.slug);
  return isMoved || !isSame(edit.values, base.values) || Object.keys(edit.files).length > 0;
}

/** "photo-2.jpg", when another file is "photo.jpg". */
function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = name.replace(/(\.\w+)?$/, `-${number}$1`);
  return free;
}

/** The signed-in person's work on a record, as React state. */
export function useWork(key: RecordKey, record: OpenRecord): RecordWork {
  const { person } = useAdmin();
  const [autosave] = useState(() => autosaveFor(person.id, key, record));
  const state = useSyncExternalStore(autosave.subscribe, () => autosave.state);
  const { uploaded } = autosave;
  const unsent = useSyncExternalStore(autosave.subscribe, () => autosave.unsent.join('/'));

  // With nothing of its own to lose, the form follows what was published or typed elsewhere.
  useEffect(() => {
    const { isSaved, revision, base, edit } = autosave.state;
    const { work, published } = record;
    const isSpent = revision === 0 || (published?.values && isSame(published.values, edit.values));
    const isBehind = work ? work.revision > revision : isSpent && revisionOf(published) !== revisionOf(base);
    if (isSaved && isBehind) autosave.reset(startOf(record));
  }, [autosave, record]);

  // A habit from Word, which would otherwise offer to save the admin itself as a web page.
  useEffect(() => {
    const save = (event: KeyboardEvent): void => {
      if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      autosave.flush().then(
        () => toast('Your work is saved as you type. Visitors see it once you publish.'),
        (failure: Error) => toast(failure.message),
      );
    };
    addEventListener('keydown', save);
    return () => removeEventListener('keydown', save);
  }, [autosave]);

  function attach({ hash, file }: Upload): string {
    const attached = autosave.state.edit.files;
    const taken = [...record.files.map(({ name }) => name), ...Object.keys(attached)].map((one) => one.toLowerCase());
    const name =
      Object.keys(attached).find((one) => attached[one] === hash) ??
      freeName(file.name, (one) => taken.includes(one.toLowerCase()));
    uploaded.push({ ...file, name });
    autosave.change((edit) => ({ ...edit, files: { ...edit.files, [name]: hash } }));
    return name;
  }

  const pending = uploaded.filter(({ name }) => state.edit.files[name]);
  const files = [...new Map([...record.files, ...pending].map((file) => [file.name, file])).values()];
  const onTheirWay = unsent ? unsent.split('/') : [];
  return { autosave, state, hasChanges: differsFromBase(state, record), onTheirWay, files, attach };
}

/** No connection, or a proxy that gave up waiting. */
const NO_ANSWER = [0, 502, 504];

export interface Publishing extends Action<[]> {
  /** Why the last try was refused, kept current while it is mended. Each refusal has a higher count. */
  refusal: { count: number; problems: FieldProblem[] } | undefined;
  conflict: Conflict | undefined;
  /** Clears the conflict and the refusal. */
  dismiss: () => void;
}

export function usePublish({ autosave, state }: RecordWork): Publishing {
  const [, navigate] = useLocation();
  const [refusal, setRefusal] = useState<Publishing['refusal']>();
  const [conflict, setConflict] = useState<Conflict>();
  const { key } = autosave;
  const admin = useAdmin();

  const isRefused = refusal !== undefined;
  const { answer } = state;
  useEffect(() => {
    if (!isRefused || !answer) return;
    let isCurrent = true;
    call('POST /api/check', { key }).then(
      (problems) => isCurrent && setRefusal((last) => last && { ...last, problems }),
      // The list stays as it was, and publishing checks again.
      () => {},
    );
    return () => {
      isCurrent = false;
    };
  }, [isRefused, answer, key]);

  const action = useAction(async () => {
    await Promise.all([...autosave.held.values()].map((work) => work.finish())).catch(({ message }: Error) => {
      throw new Error(`Nothing was published yet. ${message}`);
    });
    // An untouched new record is saved too, so that the answer is a list of what it needs.
    if (autosave.state.revision === 0) autosave.change((edit) => ({ ...edit }));
    await autosave.flush();
    // Only the answer may have been lost. Asking again publishes nothing twice.
    const publish = (): Promise<PublishResult> => call('POST /api/publish', { key });
    const result = await publish().catch((failure: CallError) =>
      NO_ANSWER.includes(failure.status) ? publish() : Promise.reject(failure),
    );
    if (result.outcome === 'invalid')
      return setRefusal((last) => ({ count: (last?.count ?? 0) + 1, problems: result.problems }));
    if (result.outcome === 'conflict') return setConflict(result.conflicts[0]);
    setRefusal(undefined);
    const record = await call('GET /api/record', { key: (result.outcome === 'published' && result.key) || key });
    const isHere = new URLSearchParams(location.search).get('record') === key;
    if (record.summary.key === key) autosave.reset(startOf(record));
    else if (isHere) navigate(editPath(record.summary.key), { replace: true });
    // The merge may have brought in a colleague's schedule.
    const hiddenReason = hiddenReasonOf(record.published?.values ?? {}, admin);
    if (result.outcome === 'unchanged') {
      await refresh();
      return toast('This is already published as you see it.');
    }
    await announce(hiddenReason ? 'Saved.' : 'Published.', result, hiddenReason?.long);
  });

  function dismiss(): void {
    setConflict(undefined);
    setRefusal(undefined);
  }

  return { ...action, refusal, conflict, dismiss };
}
