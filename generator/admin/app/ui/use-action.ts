import { type FormEvent, useState } from 'react';

export interface Action<Arguments extends unknown[]> {
  /** Never throws: a failure becomes `error`. */
  run: (...given: Arguments) => Promise<void>;
  isPending: boolean;
  error: Error | undefined;
}

/** Something that a button starts, which takes a while and may fail. */
export function useAction<Arguments extends unknown[]>(act: (...given: Arguments) => unknown): Action<Arguments> {
  const [state, setState] = useState<{ isPending: boolean; error?: Error }>({ isPending: false });

  async function run(...given: Arguments): Promise<void> {
    // Enter submits a form whatever its button is doing.
    if (state.isPending) return;
    setState({ isPending: true });
    try {
      await act(...given);
      setState({ isPending: false });
    } catch (error) {
      setState({ isPending: false, error: error as Error });
    }
  }

  return { run, isPending: state.isPending, error: state.error };
}

/** For a form's `onSubmit`. */
export function submitting(run: () => unknown): (event: FormEvent) => void {
  return (event) => {
    event.preventDefault();
    // From a dialog, React would pass it on to a form around the dialog's opener.
    event.stopPropagation();
    run();
  };
}
