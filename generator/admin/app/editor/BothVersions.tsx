import { type ReactElement, type ReactNode, useState } from 'react';
import type { FieldDescription, Values } from '../../../../templates/kit/description.ts';
import type { Conflict, Edit, Work } from '../../api/records.ts';
import { asValues, type Path, valueIn, withValue } from '../form/values.ts';
import { Confirm } from '../ui/Dialog.tsx';
import { ChevronRight } from '../ui/icons.ts';
import { Changes, inWords } from '../versions/Changes.tsx';
import { Chooser, type Side } from '../versions/Chooser.tsx';
import { differences, textOf } from '../versions/differences.ts';

interface BothVersionsProps {
  title: string;
  action: string;
  names: Record<Side, string>;
  fields: FieldDescription[];
  /** With this side's values wherever the two clash. */
  mine: Edit;
  theirs: { values?: Values | undefined; raw?: string | undefined };
  clashes: Path[];
  onChosen: (edit: Edit) => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks, for each field that two versions disagree on, which to keep. */
function BothVersions({
  names,
  fields,
  mine,
  theirs,
  clashes,
  onChosen,
  children,
  ...dialog
}: BothVersionsProps): ReactElement {
  const [choices, setChoices] = useState<Record<number, Side>>({});
  const isText = mine.raw !== undefined || !theirs.values;
  const pairs = clashes.map((path) => ({
    path,
    before: valueIn(mine.values, path),
    after: valueIn(theirs.values, path),
  }));
  const whole = (side: typeof theirs): string => side.raw ?? textOf(undefined, side.values);
  const questions = isText
    ? [{ label: 'The whole file', before: whole(mine), after: whole(theirs), byLine: true }]
    : pairs.map((pair) => inWords(fields, pair));

  function chosenEdit(): Edit {
    if (isText)
      return choices[0] === 'before'
        ? mine
        : { ...mine, values: theirs.values ?? {}, raw: theirs.values ? undefined : theirs.raw };
    const taken = pairs.filter((_, index) => choices[index] === 'after');
    return {
      ...mine,
      values: taken.reduce((all, { path, after }) => asValues(withValue(all, path, after)), mine.values),
    };
  }

  return (
    <Confirm {...dialog} wide onConfirm={() => onChosen(chosenEdit())}>
      {children}
      {questions.map((question, index) => (
        <Chooser
          key={question.label}
          {...question}
          names={names}
          chosen={choices[index]}
          onChoose={(side) => setChoices({ ...choices, [index]: side })}
        />
      ))}
    </Confirm>
  );
}

type Answers = Pick<BothVersionsProps, 'fields' | 'onChosen' | 'onClose'>;

/** Somebody else published the record first. */
export function PublishedMeanwhile({ conflict, ...answers }: Answers & { conflict: Conflict }): ReactElement {
  const { base, mine, theirs, merged, clashes, by = 'Someone' } = conflict;
  if (!theirs) {
    return (
      <Confirm
        title="This has been deleted"
        action="Publish it again"
        onConfirm={() => answers.onChosen(mine)}
        onClose={answers.onClose}
      >
        <p>{by} deleted it while you were editing. Publishing brings it back, with your changes.</p>
      </Confirm>
    );
  }
  return (
    <BothVersions
      {...answers}
      title={`${by} changed this while you were editing`}
      action={clashes.length > 0 ? 'Publish what I chose' : 'Publish both'}
      names={{ before: 'Keep mine', after: 'Keep theirs' }}
      mine={theirs.values ? { ...mine, values: merged } : mine}
      theirs={theirs}
      clashes={clashes}
    >
      <p>
        Nothing has been overwritten.{' '}
        {clashes.length > 0
          ? 'Choose where you both changed the same thing. All other changes, yours and theirs, are kept.'
          : 'Your changes and theirs can both be kept.'}
      </p>
      <details className="fold" open={clashes.length === 0}>
        <summary>
          <ChevronRight /> What they changed
        </summary>
        <Changes fields={answers.fields} before={base} after={theirs} />
      </details>
    </BothVersions>
  );
}

/** The same person has typed in another window, or on another device. */
export function TypedElsewhere({ mine, rival, ...answers }: Answers & { mine: Edit; rival: Work }): ReactElement {
  const theirs = rival.edit;
  return (
    <BothVersions
      {...answers}
      title="You also changed this somewhere else"
      action="Keep what I chose"
      names={{ before: 'Typed here', after: 'Typed elsewhere' }}
      mine={{ ...mine, files: { ...theirs.files, ...mine.files } }}
      theirs={theirs}
      clashes={differences(mine.values, theirs.values).map(({ path }) => path)}
    >
      <p>It was open in another window, or on another device. Choose what to keep.</p>
    </BothVersions>
  );
}
