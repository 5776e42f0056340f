import { type FocusEvent, type ReactElement, useCallback, useRef, useState } from 'react';
import { FRENCH, FROM, isFileField } from '../../../../../templates/kit/french-fields.ts';
import { type Editor, EditorContext, fileNamed, useEditor } from '../../fields/form/context.ts';
import { Control } from '../../fields/form/Fields.tsx';
import { asText, isSame, labelAt } from '../../fields/form/values.ts';
import { ChosenFile } from '../../fields/media/FileControl.tsx';
import { SINCE_TRANSLATED, Sides } from '../../fields/versions/Changes.tsx';
import { textOf } from '../../fields/versions/differences.ts';
import { Button } from '../../ui/Button.tsx';
import { Check } from '../../ui/icons.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Badge } from '../../ui/Rows.tsx';
import { Empty } from '../../ui/Screen.tsx';
import { beside, needsWork, type Pair } from './pairs.ts';
import './french.css';

/** What was recorded has no Markdown, which would otherwise be shown as a change. */
function withoutMarks(text: string): string {
  return text
    .replace(/^ *(#+|[-*>]|\d+\.) |[*[\\]/gm, '')
    .replaceAll(']', ' ')
    .replace(/\s+/g, ' ');
}

/** For the browser's spelling check. The labels around the box stay English. */
function markAsFrench({ target }: FocusEvent): void {
  if (target.matches('input, textarea, [contenteditable]')) target.setAttribute('lang', 'fr-CA');
}

function English({ pair }: { pair: Pair }): ReactElement {
  const { field, english, source, from, state } = pair;
  const { files } = useEditor();
  // The change stays in view while the French is brought up to date.
  const [earlier] = useState(state === 'behind' ? from : undefined);
  if (isFileField(field) && english)
    return <ChosenFile name={asText(english)} file={fileNamed(files, asText(english))} />;
  const whole = (
    <p className="marked">
      <span className="side-name">English</span>
      {textOf(field, english) || 'Nothing'}
    </p>
  );
  if (!earlier || isFileField(field) || isSame(earlier, source)) return whole;
  const [before = '', after = ''] = [earlier, english].map((value) => withoutMarks(textOf(field, value)));
  return (
    <>
      <Sides names={SINCE_TRANSLATED} before={before} after={after} />
      {(field.kind === 'markdown' || field.kind === 'list') && whole}
    </>
  );
}

function Translated({ pair }: { pair: Pair }): ReactElement {
  const editor = useEditor();
  const { field, frenchField, path, state, photo } = pair;
  const label = labelAt(editor.collection.fields, path);
  const latest = useRef(pair);
  latest.current = pair;
  const { setValue: setAny } = editor;
  const setValue = useCallback<Editor['setValue']>(
    (at, update) => {
      setAny(at, update);
      setAny(beside(latest.current.path, FROM), latest.current.source);
    },
    [setAny],
  );
  const help = isFileField(field) ? 'Without one, both languages use the English.' : '';
  const thumbnail = photo && fileNamed(editor.files, photo)?.thumbnail;
  return (
    <section className="french-pair stack" aria-label={label}>
      <header className="cluster">
        <h2>{label}</h2>
        {needsWork(pair) && (
          <Badge tone={state === 'behind' ? 'attention' : 'neutral'}>
            {state === 'behind' ? 'The English has changed' : 'No French yet'}
          </Badge>
        )}
      </header>
      <div className="french-english stack">
        {thumbnail && <img src={thumbnail} alt="" loading="lazy" />}
        <English pair={pair} />
      </div>
      <div className="stack" onFocusCapture={markAsFrench}>
        <EditorContext value={{ ...editor, setValue }}>
          <Control field={{ ...frenchField, label: 'French', help }} path={beside(path, FRENCH)} />
        </EditorContext>
      </div>
      {state === 'behind' && (
        <Button icon={Check} onPress={() => setAny(beside(path, FROM), pair.source)}>
          The French is still right
        </Button>
      )}
    </section>
  );
}

/** The French of every field that has English. */
export function FrenchForm({ pairs }: { pairs: Pair[] }): ReactElement {
  const isBroken = useEditor().problems.some(({ severity, path }) => severity === 'error' && path.length === 0);
  return (
    <div className="french-form stack">
      {isBroken && (
        <Notice>
          The French file has a fault that no field here can show. Publishing any French writes it afresh, with only
          what is on this tab. The history keeps the old file.
        </Notice>
      )}
      {pairs.length === 0 && <Empty>Write the English first. Each part of it can then be translated here.</Empty>}
      {pairs.map((pair) => (
        <Translated key={pair.path.join()} pair={pair} />
      ))}
    </div>
  );
}
