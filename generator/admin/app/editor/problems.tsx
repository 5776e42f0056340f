import { type FocusEvent, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { Link } from 'wouter';
import { countOf } from '../../../../runtime/shared/text/count.ts';
import type { FieldProblem, OpenRecord } from '../../api/records.ts';
import { useEditor } from '../fields/form/context.ts';
import { pathAround } from '../fields/form/Fields.tsx';
import { fieldsAlong, isBlank, isSame, labelAt, type Path, startsWith, valueIn } from '../fields/form/values.ts';
import { editPath } from '../frame/paths.ts';
import { fieldsWithCategory } from './category.ts';
import type { RecordWork } from './use-work.ts';

interface Problems {
  /** To stand beside their fields. */
  problems: FieldProblem[];
  /** For the list at the top: after a refusal, or for a file that was already broken. */
  summarized: FieldProblem[];
  watchFocus: { onFocus: (event: FocusEvent) => void; onBlur: () => void };
}

/**
 * `value` as it was before the mouse button went down. Pressing takes the focus from a field, and a message that
 * appeared then would move the button from under the pointer. A tap sends mouse events too.
 */
function useSteadyUnderPress<Value>(value: Value): Value {
  const [isPressed, setPressed] = useState(false);
  const steady = useRef(value);
  if (!isPressed) steady.current = value;
  useEffect(() => {
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    addEventListener('mousedown', () => setPressed(true), options);
    // A menu that the browser draws, such as a select's, swallows the release.
    for (const type of ['mouseup', 'dragend', 'keydown', 'change', 'contextmenu']) {
      addEventListener(type, () => setTimeout(setPressed, 0, false), options);
    }
    return () => stop.abort();
  }, []);
  return steady.current;
}

/** Nobody is told off for a field that they are still typing, or have not come to yet. */
export function useProblems(
  record: OpenRecord,
  { autosave, state }: RecordWork,
  refused: FieldProblem[] | undefined,
): Problems {
  // The field with the focus, unless it already showed a problem: that one stays until it is mended.
  const [typing, setTyping] = useState<Path>();
  const { edit, answer } = state;
  const all = refused ?? answer?.problems ?? record.problems;
  const checked = answer?.values ?? record.work?.edit.values ?? record.published?.values;
  const isFrank = refused !== undefined || edit.raw !== undefined || record.summary.states.includes('broken');

  function isReady({ path }: FieldProblem): boolean {
    const value = valueIn(edit.values, path);
    if (typing && (startsWith(path, typing) || startsWith(typing, path))) return false;
    return path.length > 0 && !isBlank(value) && isSame(value, valueIn(checked, path));
  }

  const problems = useSteadyUnderPress(
    all.filter((problem) => [autosave.key, record.summary.key].includes(problem.key) && (isFrank || isReady(problem))),
  );

  function onFocus({ target }: FocusEvent): void {
    const path = pathAround(target);
    setTyping(path && !problems.some((problem) => startsWith(problem.path, path)) ? path : undefined);
  }

  return {
    problems,
    summarized: isFrank ? all.filter(({ severity }) => severity === 'error') : [],
    watchFocus: { onFocus, onBlur: () => setTyping(undefined) },
  };
}

interface ErrorSummaryProps {
  problems: FieldProblem[];
  refusals: number;
  goTo: (path: Path) => void;
}

function Entry({ problem, goTo }: { problem: FieldProblem } & Pick<ErrorSummaryProps, 'goTo'>): ReactElement {
  const { collection, record, isText } = useEditor();
  const { key, title, path, line, message, hint } = problem;
  const fields = fieldsWithCategory(collection);
  if (key !== record.summary.key) {
    return (
      <li>
        In <Link href={editPath(key, path)}>{title}</Link>: {message} {hint}
      </li>
    );
  }
  if (isText || fieldsAlong(fields, path).length === 0) {
    return (
      <li>
        {isText && line && <strong>Line {line}: </strong>}
        {message} {hint}
      </li>
    );
  }
  return (
    <li>
      <button type="button" className="link-button" onClick={() => goTo(path)}>
        {labelAt(fields, path)}: {message}
      </button>
    </li>
  );
}

/** It takes the focus each time that publishing is refused. */
export function ErrorSummary({ problems, refusals, goTo }: ErrorSummaryProps): ReactNode {
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    if (refusals > 0) box.current?.focus();
  }, [refusals]);
  if (problems.length === 0) return null;
  return (
    <section className="error-summary" ref={box} tabIndex={-1} aria-labelledby="error-summary">
      <h2 id="error-summary">
        {refusals > 0 && 'Not published yet: '}
        {countOf(problems.length, 'thing')} to mend
      </h2>
      <ul className="plain-list">
        {problems.map((problem) => (
          <Entry
            key={[problem.key, problem.path, problem.line, problem.message].join()}
            problem={problem}
            goTo={goTo}
          />
        ))}
      </ul>
    </section>
  );
}
