import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import type { Conflict, FieldProblem } from '../../api/records.ts';
import { call } from '../client/call.ts';
import { refresh } from '../client/use-query.ts';
import { useAdmin } from '../frame/context.ts';
import { editPath } from '../frame/paths.ts';
import { announce } from '../publishing/outcome.ts';
import { toast } from '../ui/toasts.tsx';
import { type Action, useAction } from '../ui/use-action.ts';
import { startOf } from '../work/desk.ts';
import { absenceOf } from './absence.ts';
import type { RecordWork } from './use-work.ts';

export interface Publishing extends Action<[]> {
  /** Why the last try was refused, kept current while it is mended. Each refusal has a higher count. */
  refusal: { count: number; problems: FieldProblem[] } | undefined;
  conflict: Conflict | undefined;
  /** Clears the conflict and the refusal. */
  dismiss: () => void;
}

export function usePublish({ pad, state, released }: RecordWork): Publishing {
  const [, navigate] = useLocation();
  const [refusal, setRefusal] = useState<Publishing['refusal']>();
  const [conflict, setConflict] = useState<Conflict>();
  const { key } = pad;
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
    await released().catch(({ message }: Error) => {
      throw new Error(`Nothing was published yet. ${message}`);
    });
    // An untouched new record is saved too, so that the answer is a list of what it needs.
    if (pad.state.revision === 0) pad.change((edit) => ({ ...edit }));
    await pad.flush();
    const absence = absenceOf(pad.state.edit.values, admin);
    const result = await call('POST /api/publish', { key });
    if (result.outcome === 'invalid')
      return setRefusal((last) => ({ count: (last?.count ?? 0) + 1, problems: result.problems }));
    if (result.outcome === 'conflict') return setConflict(result.conflicts[0]);
    setRefusal(undefined);
    const isHere = new URLSearchParams(location.search).get('record') === key;
    if (result.outcome === 'published' && result.key && result.key !== key) {
      if (isHere) navigate(editPath(result.key), { replace: true });
    } else {
      pad.reset(startOf(await call('GET /api/record', { key })));
    }
    if (result.outcome === 'unchanged') {
      // The last try may have gone through, and only its answer been lost.
      await refresh();
      return toast('This is already published as you see it.');
    }
    await announce(absence ? `Saved. ${absence.long}` : 'Published.', result, { isHidden: Boolean(absence) });
  });

  function dismiss(): void {
    setConflict(undefined);
    setRefusal(undefined);
  }

  return { ...action, refusal, conflict, dismiss };
}
