import { type ReactElement, type ReactNode, useCallback, useRef, useState } from 'react';
import { applies, type FieldDescription } from '../../../../../templates/kit/description.ts';
import type { FieldProblem } from '../../../api/records.ts';
import { ErrorBoundary } from '../../frame/ErrorBoundary.tsx';
import { Field, type FieldAttributes } from '../../ui/Field.tsx';
import { Fold as PlainFold } from '../../ui/Fold.tsx';
import { type ControlProps, type Editor, useEditor } from './context.ts';
import { asValues, idOf, isBlank, isSamePath, type Path, startsWith, type Update, valueIn } from './values.ts';
import './form.css';

function Messages({ problems }: { problems: FieldProblem[] }): ReactNode {
  return problems.map(({ severity, message, hint }) => (
    <p key={message} className={`problem-${severity}`}>
      {message} <span className="problem-hint">{hint}</span>
    </p>
  ));
}

/** Those of a group or a list as a whole. */
export function OwnProblems({ path }: { path: Path }): ReactNode {
  const problems = useEditor().problems.filter((problem) => isSamePath(problem.path, path));
  return (
    problems.length > 0 && (
      <div className="field-error">
        <Messages problems={problems} />
      </div>
    )
  );
}

type LabelledProps = Pick<ControlProps, 'field' | 'path'> & { children: (attributes: FieldAttributes) => ReactNode };

/** A field's label, help and problems, around its input. */
export function Labelled({ field, path, children }: LabelledProps): ReactElement {
  // An album shows each photo's problem under that photo.
  const isHere = field.kind === 'album' ? isSamePath : startsWith;
  const problems = useEditor().problems.filter((problem) => isHere(problem.path, path));
  const isInvalid = problems.some(({ severity }) => severity === 'error');
  return (
    <Field
      id={idOf(path)}
      label={field.label}
      help={field.help}
      optional={!field.required}
      error={problems.length > 0 && <Messages problems={problems} />}
    >
      {(attributes) => children({ ...attributes, 'aria-invalid': isInvalid })}
    </Field>
  );
}

/** The right control for one field. */
export function Control({ field, path }: { field: FieldDescription; path: Path }): ReactElement {
  const { values, setValue, controls } = useEditor();
  const Chosen = controls[field.kind];
  // A list's item may have moved by the time its upload ends.
  const place = useRef(path);
  place.current = path;
  const onChange = useCallback((update: Update) => setValue(place.current, update), [setValue]);
  return (
    <div className={`control control-${field.kind}`} data-path={JSON.stringify(path)}>
      <ErrorBoundary>
        <Chosen field={field} path={path} value={valueIn(values, path)} onChange={onChange} />
      </ErrorBoundary>
    </div>
  );
}

/** Of the control that an element is in. */
export function pathAround(element: Element): Path | undefined {
  const place = element.closest<HTMLElement>('[data-path]')?.dataset.path;
  return place && JSON.parse(place);
}

/** One that does not apply still shows while it holds something, so that it can be emptied. */
function offered(fields: FieldDescription[], path: Path, { values, slug }: Editor): FieldDescription[] {
  const siblings = asValues(valueIn(values, path));
  return fields.filter((field) => !field.hidden && (applies(field, slug, siblings) || !isBlank(siblings[field.name])));
}

export function Controls({ fields, path }: { fields: FieldDescription[]; path: Path }): ReactElement {
  return (
    <div className="controls stack">
      {fields.map((field) => (
        <Control key={field.name} field={field} path={[...path, field.name]} />
      ))}
    </div>
  );
}

/** Whether a folded part is open. It opens by itself when a problem appears inside it. */
export function useFold(paths: Path[], startsOpen: boolean): [boolean, (isOpen: boolean) => void] {
  const hasProblem = useEditor().problems.some((problem) => paths.some((path) => startsWith(problem.path, path)));
  const [isOpen, setOpen] = useState(startsOpen || hasProblem);
  const [hadProblem, setHadProblem] = useState(hasProblem);
  if (hasProblem !== hadProblem) {
    setHadProblem(hasProblem);
    if (hasProblem) setOpen(true);
  }
  return [isOpen, setOpen];
}

interface FoldProps {
  title: string;
  /** Of the values inside it. */
  paths: Path[];
  startsOpen?: boolean;
  children: ReactNode;
}

export function Fold({ title, paths, startsOpen = false, children }: FoldProps): ReactElement {
  const [isOpen, setOpen] = useFold(paths, startsOpen);
  return (
    <PlainFold title={title} open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      {children}
    </PlainFold>
  );
}

/** The fields of a record or a group that apply, with the seldom needed ones folded away. */
export function Fields(props: { fields: FieldDescription[]; path: Path; children?: ReactNode }): ReactElement {
  const { path } = props;
  const editor = useEditor();
  const fields = offered(props.fields, path, editor);
  const advanced = fields.filter((field) => field.advanced);
  const first = fields.filter((field) => field.leads && !editor.record.published);
  const usual = fields.filter((field) => !field.advanced && !first.includes(field));
  return (
    <div className="fields stack">
      <Controls fields={[...first, ...usual]} path={path} />
      {props.children}
      {advanced.length > 0 && (
        <Fold title="More options" paths={advanced.map(({ name }) => [...path, name])}>
          <Controls fields={advanced} path={path} />
        </Fold>
      )}
    </div>
  );
}

/** Unfolds the way to the control for a value and gives it the focus, or else the nearest one around it. */
export function goTo(path: Path, depth = path.length): void {
  const control = document.getElementById(idOf(path.slice(0, depth)));
  if (!control) return void (depth > 0 && goTo(path, depth - 1));
  if (depth < path.length && control.matches('button[aria-expanded=false]')) {
    control.click();
    return void requestAnimationFrame(() => goTo(path));
  }
  for (let fold = control.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true;
  control.focus({ preventScroll: true });
  control.scrollIntoView({ block: control.matches('fieldset, [contenteditable]') ? 'start' : 'center' });
}

/** The same, once the controls that are fetched on demand have arrived. Returns a way to call it off. */
export function goToWhenLoaded(form: Element, path: Path): () => void {
  const observer = new MutationObserver(attempt);
  function attempt(): void {
    if (form.querySelector('.loading')) return;
    observer.disconnect();
    requestAnimationFrame(() => goTo(path));
  }
  observer.observe(form, { childList: true, subtree: true });
  attempt();
  return () => observer.disconnect();
}
