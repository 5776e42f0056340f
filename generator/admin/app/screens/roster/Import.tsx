import { type ReactElement, type ReactNode, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import type { RosterLine } from '../../../../../templates/kit/roster.ts';
import type { OutputOf } from '../../../api/endpoints.ts';
import type { CollectionInfo } from '../../../api/records.ts';
import type { RosterChoices, RosterInfo, RosterPreview } from '../../../api/roster.ts';
import { CallError, request, withQuery } from '../../client/call.ts';
import { DropArea } from '../../fields/media/DropArea.tsx';
import { ProblemRows } from '../../publishing/SiteStatus.tsx';
import { announce, expectPublished } from '../../publishing/use-status.ts';
import { Button } from '../../ui/Button.tsx';
import { Tick } from '../../ui/Field.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { LoaderCircle, Upload } from '../../ui/icons.ts';
import { Failure, Notice } from '../../ui/Notice.tsx';
import { Badge, Row, Rows, Sentences } from '../../ui/Rows.tsx';
import { type Action, useAction } from '../../ui/use-action.ts';
import { inSentence } from '../../ui/words.ts';

/** The bytes are read at once, since a browser refuses to send a file that Excel has saved again since it was chosen. */
interface Chosen extends RosterChoices {
  name: string;
  bytes: ArrayBuffer;
}

interface State {
  chosen?: Chosen;
  /** Of `chosen`, once it has come. */
  preview?: RosterPreview;
  /** Publishing found that the site had changed, so the preview is a new one. */
  isRenewed?: boolean;
}

interface Importing extends State {
  choose: Action<[File]>;
  compare: Action<[Chosen]>;
  publish: Action<[Chosen, string]>;
  cancel(): void;
}

function send<Output>(path: string, { bytes, sheet, remove }: Chosen, fingerprint?: string): Promise<Output> {
  return request(withQuery(path, { sheet, remove, fingerprint }), { method: 'PUT', body: bytes });
}

export function useImport(megabytes: number): Importing {
  const [state, setState] = useState<State>({});

  async function show(next: Chosen, renewed = false): Promise<void> {
    setState({ chosen: next });
    const answer = await send<RosterPreview>('/api/roster/preview', next);
    // Another file or choice may have overtaken this one.
    setState((now) => (now.chosen === next ? { chosen: next, preview: answer, isRenewed: renewed } : now));
  }

  const compare = useAction(show);

  const choose = useAction(async (file: File) => {
    setState({});
    if (file.size > megabytes * 1e6) throw new Error(`${file.name} is larger than ${megabytes} MB, the limit.`);
    void compare.run({ name: file.name, bytes: await file.arrayBuffer() });
  });

  const publish = useAction(async (current: Chosen, fingerprint: string) => {
    const result = await send<OutputOf<'PUT /api/roster'>>('/api/roster', current, fingerprint);
    if (result.outcome === 'outdated' || result.outcome === 'conflict') return compare.run(current, true);
    const published = expectPublished(result);
    setState({});
    await announce('The roster was imported.', published);
  });

  return { ...state, choose, compare, publish, cancel: () => setState({}) };
}

// What a spreadsheet would change, or why it cannot be imported.

type Preview<Outcome> = Extract<RosterPreview, { outcome: Outcome }>;

const FAULTS_SHOWN = 100;
/** A longer list starts folded, so that the ones after it are seen. */
const OPEN_UP_TO = 12;

function Refusal({ faults, problems }: Preview<'refused'>): ReactElement {
  return (
    <>
      <Notice
        tone="error"
        title={`${countOf(faults.length + problems.length, 'problem')} to fix. Nothing was changed.`}
      >
        {faults.length > 0
          ? 'Correct the spreadsheet, save it, and choose it again.'
          : 'These are on the site, not in the spreadsheet. Mend them, then choose it again.'}
        {faults.length > FAULTS_SHOWN && ` The first ${FAULTS_SHOWN} are shown.`}
      </Notice>
      <Rows>
        {faults.slice(0, FAULTS_SHOWN).map(({ row, column, message, hint }) => (
          <Row
            key={[row, column, message].join()}
            title={column ? `Row ${row}, column ${column}` : `Row ${row}`}
            detail={`${message} ${hint}`}
          />
        ))}
      </Rows>
      <ProblemRows problems={problems} />
    </>
  );
}

interface GroupProps {
  title: string;
  lines: readonly RosterLine[];
  part: 'details' | 'kept';
  collection: CollectionInfo;
}

function Group({ title, lines, part, collection }: GroupProps): ReactNode {
  return (
    lines.length > 0 && (
      <Fold title={`${title}: ${countOf(lines.length, collection.noun)}`} open={lines.length <= OPEN_UP_TO}>
        <Rows>
          {[...lines.entries()].map(([place, line]) => (
            <Row key={place} title={line.title} detail={line[part].length > 0 && <Sentences of={line[part]} />}>
              <Badge>{collection.groups?.find(({ value }) => value === line.group)?.label}</Badge>
            </Row>
          ))}
        </Rows>
      </Fold>
    )
  );
}

function Changes({ lines, notes, collection }: Preview<'ready'> & { collection: CollectionInfo }): ReactElement {
  const having = (wanted: RosterLine['outcome']): RosterLine[] => lines.filter(({ outcome }) => outcome === wanted);
  const remarked = having('unchanged').filter(({ details }) => details.length > 0);
  const kept = lines.filter((line) => line.outcome === 'absent' || line.kept.length > 0);
  return (
    <>
      <dl className="roster-counts">
        {(['added', 'changed', 'removed', 'unchanged'] as const).map((outcome) => (
          <div key={outcome} className="card" data-outcome={having(outcome).length > 0 ? outcome : undefined}>
            <dt>{outcome}</dt>
            <dd>{having(outcome).length}</dd>
          </div>
        ))}
      </dl>
      {notes.length > 0 && (
        <Notice tone="warning">
          <Sentences of={notes} />
        </Notice>
      )}
      <Group title="To be removed" lines={having('removed')} part="details" collection={collection} />
      <Group title="To be changed" lines={having('changed')} part="details" collection={collection} />
      <Group title="To be added" lines={having('added')} part="details" collection={collection} />
      <Group title="Unchanged, but worth a look" lines={remarked} part="details" collection={collection} />
      <Group title="Kept, though not in the spreadsheet" lines={kept} part="kept" collection={collection} />
    </>
  );
}

const ENDINGS = ['.xlsx', '.xlsm', '.xls', '.csv', '.tsv', '.txt'];

export function Chooser({ roster, importing }: { roster: RosterInfo; importing: Importing }): ReactElement {
  const { chosen, choose, publish } = importing;
  const take = ([file]: Iterable<File>): unknown => file && !publish.isPending && choose.run(file);
  return (
    <div className="stack">
      <DropArea onFiles={take}>
        <div className="cluster">
          <FileTrigger acceptedFileTypes={ENDINGS} onSelect={(files) => take(files ?? [])}>
            <Button tone={chosen ? 'secondary' : 'primary'} icon={Upload}>
              {chosen ? 'Choose it again, or another' : 'Choose a spreadsheet'}
            </Button>
          </FileTrigger>
          <span className="with-a-mouse">
            <span className="field-hint">or drop it here</span>
          </span>
        </div>
        {!chosen && (
          <p className="field-hint">
            An Excel or CSV file of up to {roster.megabytes} MB, with at least these columns: {roster.needed.join(', ')}
            . Download the roster to see them all. The file itself is not kept.
          </p>
        )}
      </DropArea>
      <Failure error={choose.error} />
    </div>
  );
}

interface ComparisonProps {
  chosen: Chosen;
  importing: Importing;
  collection: CollectionInfo;
}

export function Comparison({ chosen, importing, collection }: ComparisonProps): ReactElement {
  const { preview, isRenewed, compare, publish, cancel } = importing;
  const fingerprint = preview?.outcome === 'ready' && preview.fingerprint;
  const removes = preview?.outcome === 'ready' && preview.lines.some(({ outcome }) => outcome === 'removed');
  const again = <Button onPress={() => compare.run(chosen)}>Try again</Button>;
  return (
    <div className="stack roster-comparison">
      <Tick
        label="Remove what the spreadsheet leaves out"
        help={`Missing ${inSentence(collection.label)}, missing rows and values whose cells are blank. Otherwise they are kept.`}
        checked={chosen.remove ?? false}
        disabled={publish.isPending}
        onChange={({ target }) => compare.run({ ...chosen, remove: target.checked })}
      />
      {!preview && !compare.error && (
        <p className="muted cluster" role="status">
          <LoaderCircle className="spinning" /> Comparing it with the site…
        </p>
      )}
      {!preview && <Failure error={compare.error} actions={isUnreadable(compare.error) ? undefined : again} />}
      {preview?.outcome === 'which-sheet' && (
        <Notice
          title="Which sheet?"
          actions={preview.sheets.map((sheet) => (
            <Button key={sheet} onPress={() => compare.run({ ...chosen, sheet })}>
              {sheet}
            </Button>
          ))}
        >
          {preview.message}
        </Notice>
      )}
      {preview?.outcome === 'refused' && <Refusal {...preview} />}
      {isRenewed && fingerprint && (
        <Notice tone="warning" title="Nothing was published yet.">
          Somebody changed the site while you were reading. Here is what the spreadsheet would change now.
        </Notice>
      )}
      {preview?.outcome === 'ready' && !fingerprint && (
        <Notice tone="success">The site already matches this spreadsheet, so there is nothing to publish.</Notice>
      )}
      {preview?.outcome === 'ready' && <Changes {...preview} collection={collection} />}
      <div className="stack">
        {fingerprint && <Failure error={publish.error} />}
        <div className="cluster">
          {fingerprint && (
            <Button
              tone={removes ? 'danger' : 'primary'}
              isPending={publish.isPending}
              onPress={() => publish.run(chosen, fingerprint)}
            >
              Publish these changes
            </Button>
          )}
          <Button isDisabled={publish.isPending} onPress={cancel}>
            {fingerprint ? 'Cancel' : 'Close'}
          </Button>
        </div>
      </div>
    </div>
  );
}

/** Sending it again would get the same answer. */
function isUnreadable(error: Error | undefined): boolean {
  return error instanceof CallError && error.status === 422;
}
