import { type ReactElement, type ReactNode, useState, useSyncExternalStore } from 'react';
import { useParams } from 'wouter';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import { formatDate } from '../../../../../runtime/shared/text/dates.ts';
import { compareNatural } from '../../../../../runtime/shared/text/fold.ts';
import { datedDocumentField } from '../../../../../templates/kit/description.ts';
import type { FileVerdict, OfferedFile } from '../../../api/launching.ts';
import type { CollectionInfo } from '../../../api/records.ts';
import { call, useQuery } from '../../client/call.ts';
import { ChooseFiles, ChooseFolder, DropArea, isWanted, pathOf } from '../../fields/media/DropArea.tsx';
import { Progress } from '../../fields/media/Progress.tsx';
import { useQueue } from '../../fields/media/use-uploads.ts';
import { useAdmin, useCollection } from '../../frame/context.ts';
import { collectionPath } from '../../frame/paths.ts';
import { announce, expectPublished } from '../../publishing/use-status.ts';
import { Button, ButtonLink, IconButton } from '../../ui/Button.tsx';
import { Upload, X } from '../../ui/icons.ts';
import { Failure } from '../../ui/Notice.tsx';
import { Badge, Row, Rows } from '../../ui/Rows.tsx';
import { NotFound, Screen, Section } from '../../ui/Screen.tsx';
import { useAction } from '../../ui/use-action.ts';
import { inSentence } from '../../ui/words.ts';
import './launching.css';

const BADGES = {
  added: <Badge tone="good">Ready</Badge>,
  spare: <Badge>Not needed</Badge>,
  doubtful: <Badge tone="attention">Left out</Badge>,
};

/** The date in words, since a date box shows 03/04 in whichever order the device prefers. */
function detailOf({ outcome, date, note }: FileVerdict): string {
  return outcome === 'added' && date ? `${formatDate(date)}. ${note}` : note;
}

interface OfferedRowsProps {
  files: OfferedFile[];
  /** They may be a moment behind the files. */
  verdicts: FileVerdict[];
  onChange: (files: OfferedFile[]) => void;
}

/** By name, so that a row stays under the hand that is changing its date. */
function OfferedRows({ files, verdicts, onChange }: OfferedRowsProps): ReactElement {
  const { today } = useAdmin();
  const setDate = (file: OfferedFile, date: string | undefined): void =>
    onChange(files.map((one) => (one === file ? { ...one, date } : one)));
  const rows = files
    .map((file, index) => ({ file, verdict: verdicts[index]?.name === file.name ? verdicts[index] : undefined }))
    .sort((a, b) => compareNatural(a.file.name, b.file.name));
  const doubts = verdicts.filter(({ outcome }) => outcome === 'doubtful').length;
  const summary = doubts > 0 ? `${doubts} of ${files.length} will be left out. Each says why.` : 'None is in doubt.';
  return (
    <Section title="Check the dates">
      <p className="muted" role="status">
        {verdicts.length === files.length ? summary : 'Checking…'}
      </p>
      <div className="offered">
        <Rows>
          {rows.map(({ file, verdict }) => (
            <Row key={file.name + file.hash} title={file.name} detail={verdict && detailOf(verdict)}>
              {verdict?.canInsist && (
                <Button
                  tone="quiet"
                  aria-label={`Add anyway: ${file.name}`}
                  onPress={() => setDate(file, verdict.date)}
                >
                  Add anyway
                </Button>
              )}
              {verdict && BADGES[verdict.outcome]}
              <input
                className="input"
                type="date"
                max={today}
                aria-label={`Date of ${file.name}`}
                value={file.date ?? verdict?.date ?? ''}
                onChange={({ target }) => setDate(file, target.value)}
              />
              <IconButton
                label={`Remove ${file.name}`}
                icon={X}
                onPress={() => onChange(files.filter((one) => one !== file))}
              />
            </Row>
          ))}
        </Rows>
      </div>
    </Section>
  );
}

export function FolderButton({ collection }: { collection: CollectionInfo }): ReactNode {
  return (
    datedDocumentField(collection) && (
      <ButtonLink icon={Upload} to={`${collectionPath(collection)}/folder`}>
        Add many at once
      </ButtonLink>
    )
  );
}

function Folder({ collection }: { collection: CollectionInfo }): ReactElement {
  const [files, setFiles] = useState<OfferedFile[]>([]);
  const queue = useQueue({
    kind: 'document',
    onArrive({ hash }, { file }) {
      const name = pathOf(file);
      setFiles((others) => [...others.filter((one) => one.name !== name || one.hash !== hash), { hash, name }]);
      return undefined;
    },
  });
  const isSending = useSyncExternalStore(queue.subscribe, () =>
    queue.all.some(({ state }) => state === 'sending' || state === 'waiting'),
  );
  // The files are judged together, so asking after each arrival would be hundreds of wasted answers.
  const offer = { collection: collection.path, files: isSending ? [] : files };
  const plan = useQuery('POST /api/filing/plan', offer, { keepPreviousData: true });
  const isCurrent = !plan.isLoading && !plan.error;
  const ready = plan.data?.filter(({ outcome }) => outcome === 'added').length ?? 0;
  const add = (chosen: File[]): void => void queue.add(chosen.filter(isWanted));

  const publish = useAction(async () => {
    const doubtful = files.filter((_, index) => plan.data?.[index]?.outcome === 'doubtful');
    const published = expectPublished(await call('POST /api/filing', offer));
    setFiles(doubtful);
    await announce(`Added ${countOf(ready, 'file')}.`, published);
  });

  return (
    <Screen
      title={`Add many ${inSentence(collection.label)}`}
      lead="Each PDF gets its date from its name. Nothing is published until you say so."
      back={{ to: collectionPath(collection), label: collection.label }}
    >
      <div className="stack">
        <DropArea onFiles={add}>
          <div className="cluster">
            <ChooseFiles kind="document" multiple onFiles={add}>
              <Button icon={Upload}>Choose PDFs</Button>
            </ChooseFiles>
            <ChooseFolder onFiles={add} />
          </div>
        </DropArea>
        <Progress queue={queue} />
        <Failure error={plan.error} actions={<Button onPress={() => plan.mutate()}>Try again</Button>} />
      </div>
      {offer.files.length > 0 && (
        <>
          <OfferedRows files={files} verdicts={plan.data ?? []} onChange={setFiles} />
          <div className="stack folder-publish">
            <Failure error={publish.error} />
            <Button
              tone="primary"
              isPending={publish.isPending}
              isDisabled={ready === 0 || !isCurrent}
              onPress={publish.run}
            >
              Publish {countOf(ready, 'file')}
            </Button>
          </div>
        </>
      )}
    </Screen>
  );
}

export function FolderScreen(): ReactElement {
  const collection = useCollection(useParams().collection);
  return collection && datedDocumentField(collection) ? <Folder collection={collection} /> : <NotFound />;
}
