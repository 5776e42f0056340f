import { type ReactElement, type ReactNode, useState } from 'react';
import type { FieldDescription, Values } from '../../../../templates/kit/description.ts';
import { ADDRESS, CATEGORY, type Conflict, type Edit, type FileInfo, type Work } from '../../api/records.ts';
import { fileNamed, useEditor } from '../fields/form/context.ts';
import { asText, asValues, type Path, valueIn, withValue } from '../fields/form/values.ts';
import { Changes, Chooser, inWords, type Side } from '../fields/versions/Changes.tsx';
import { type Difference, differences, textOf } from '../fields/versions/differences.ts';
import { Confirm, Dialog, DialogButton } from '../ui/Dialog.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Notice } from '../ui/Notice.tsx';
import { When } from '../ui/When.tsx';
import { categoryField } from './category.ts';
import { AddressNotice } from './panels/AddressDialog.tsx';
import { type Publishing, type RecordWork, revisionOf } from './use-work.ts';

interface BothVersionsProps {
  title: string;
  action: string;
  names: Record<Side, string>;
  /** With this side's values wherever the two clash. */
  mine: Edit;
  theirs: Edit;
  clashes: Path[];
  files?: FileInfo[];
  onChosen: (edit: Edit) => void;
  onClose: () => void;
  children: ReactNode;
}

const ADDRESS_FIELD: FieldDescription = { kind: 'line', name: ADDRESS, label: 'Address', help: '', required: true };

/** Asks, for each field that two versions disagree on, which to keep. */
function BothVersions(props: BothVersionsProps): ReactElement {
  const { names, mine, theirs, clashes, files = [], onChosen, children, ...dialog } = props;
  const { collection, record } = useEditor();
  const [choices, setChoices] = useState<Record<number, Side>>({});
  const isText = mine.raw !== undefined || theirs.raw !== undefined;
  const withPlace = ({ values, group, name }: Edit): Values => ({
    ...values,
    [CATEGORY]: group,
    [ADDRESS]: name ?? record.summary.slug,
  });
  const pairs = clashes.map((path) => ({
    path,
    before: valueIn(withPlace(mine), path),
    after: valueIn(withPlace(theirs), path),
  }));
  const whole = (side: Edit): string => side.raw ?? textOf(undefined, side.values);
  const questions = isText
    ? [{ label: 'The whole file', before: whole(mine), after: whole(theirs), byLine: true }]
    : pairs.map((pair) => ({
        ...inWords([categoryField(collection), ADDRESS_FIELD, ...collection.fields], pair),
        files: { before: fileNamed(files, asText(pair.before)), after: fileNamed(files, asText(pair.after)) },
      }));

  function take(edit: Edit, { path, after }: Difference): Edit {
    if (path[0] === CATEGORY) return { ...edit, group: theirs.group };
    if (path[0] === ADDRESS) return { ...edit, name: theirs.name };
    return { ...edit, values: asValues(withValue(edit.values, path, after)) };
  }

  function chosenEdit(): Edit {
    if (isText) return choices[0] === 'before' ? mine : theirs;
    return pairs.filter((_, index) => choices[index] === 'after').reduce(take, mine);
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

type Answers = Pick<BothVersionsProps, 'onChosen' | 'onClose'>;

/** Somebody else published the record first. */
function PublishedMeanwhile({ conflict, ...answers }: Answers & { conflict: Conflict }): ReactElement {
  const { base, mine, theirs, yielded, clashes, files, by = 'Someone' } = conflict;
  const { fields } = useEditor().collection;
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
      action="Publish what I chose"
      names={{ before: 'Keep mine', after: 'Keep theirs' }}
      mine={mine}
      theirs={yielded}
      files={files}
      clashes={clashes}
    >
      <p>
        Nothing has been overwritten. Choose where you both changed the same thing. All other changes, yours and theirs,
        are kept.
      </p>
      <Fold title="What they changed">
        <Changes fields={fields} before={base} after={theirs} />
      </Fold>
    </BothVersions>
  );
}

/** The same person has typed in another window, or on another device. */
function TypedElsewhere({ work: { autosave, state }, rival }: { work: RecordWork; rival: Work }): ReactElement {
  const [mine, theirs, title] = [state.edit, rival.edit, 'You also changed this somewhere else'];
  const { fields } = useEditor().collection;
  const dialog = (onClose: () => void): ReactElement => (
    <BothVersions
      title={title}
      action="Keep what I chose"
      names={{ before: 'Typed here', after: 'Typed elsewhere' }}
      mine={{ ...mine, files: { ...theirs.files, ...mine.files } }}
      theirs={theirs}
      clashes={differences(fields, mine.values, theirs.values).map(({ path }) => path)}
      onChosen={(edit) => autosave.replace({ base: state.base, edit, revision: rival.revision })}
      onClose={onClose}
    >
      <p>It was open in another window, or on another device. Choose what to keep.</p>
    </BothVersions>
  );
  return (
    <Notice tone="error" title={title} actions={<DialogButton dialog={dialog}>Compare and choose</DialogButton>}>
      Both versions are safe.
    </Notice>
  );
}

function Colleague({ work: { author, savedAt, base, edit } }: { work: Work }): ReactElement {
  const { fields } = useEditor().collection;
  const dialog = (onClose: () => void): ReactElement => (
    <Dialog title={`${author.name}’s unpublished changes`} wide onClose={onClose}>
      <Changes fields={fields} before={base} after={edit.raw ? { raw: edit.raw } : edit} />
    </Dialog>
  );
  const see = <DialogButton dialog={dialog}>See them</DialogButton>;
  return (
    <Notice title={`${author.name} has unpublished changes to this`} actions={see}>
      They last typed <When at={savedAt} />
    </Notice>
  );
}

/** What others, other windows and the network are doing to this record. */
export function WorkNotices({ work, publishing }: { work: RecordWork; publishing: Publishing }): ReactElement {
  const { record } = useEditor();
  const { autosave, state, hasChanges } = work;
  const { failure, rival, base } = state;
  const { conflict } = publishing;
  const others = state.answer?.others ?? record.others;

  function publishChosen(edit: Edit): void {
    autosave.replace({ base: conflict?.theirs ?? null, edit, revision: state.revision });
    publishing.run();
  }

  return (
    <>
      {failure?.status === 0 && (
        <Notice tone="warning" title="No connection">
          {state.hasLocalCopy ? 'You can go on typing: it is kept on this device.' : 'Keep this window open.'} It will
          be saved when the admin can be reached, and then you can publish.
        </Notice>
      )}
      {failure && !rival && ![0, 401].includes(failure.status) && (
        <Notice tone="error" title="Your latest changes are not saved">
          {failure.message}
        </Notice>
      )}
      {rival && <TypedElsewhere work={work} rival={rival} />}
      {hasChanges && base && !publishing.isPending && revisionOf(base) !== revisionOf(record.published) && (
        <Notice title="This was changed on the site after you started">
          Publishing keeps both sets of changes, and asks you wherever they clash.
        </Notice>
      )}
      <AddressNotice name={state.edit.name} />
      {others.map((other) => (
        <Colleague key={other.author.id} work={other} />
      ))}
      {conflict && <PublishedMeanwhile conflict={conflict} onChosen={publishChosen} onClose={publishing.dismiss} />}
    </>
  );
}
