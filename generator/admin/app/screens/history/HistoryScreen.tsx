import { type ReactElement, useState } from 'react';
import { Link, Redirect } from 'wouter';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import type { Commit, RecordChange } from '../../../api/publishing.ts';
import type { RecordKey } from '../../../api/records.ts';
import { call, useQuery } from '../../client/call.ts';
import { useFilters } from '../../client/use-filters.ts';
import { hiddenReasonOf } from '../../editor/hidden-reason.ts';
import { Changes } from '../../fields/versions/Changes.tsx';
import { useAdmin, useCollection } from '../../frame/context.ts';
import { editPath, historyPath } from '../../frame/paths.ts';
import { announce, expectPublished } from '../../publishing/use-status.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm, DialogButton } from '../../ui/Dialog.tsx';
import { Segments } from '../../ui/Field.tsx';
import { ChevronRight, History, Undo2 } from '../../ui/icons.ts';
import { Loaded } from '../../ui/Notice.tsx';
import { Badge } from '../../ui/Rows.tsx';
import { Empty, Screen } from '../../ui/Screen.tsx';
import { When } from '../../ui/When.tsx';
import './history.css';

const FILE_CHANGES = { added: 'Added', changed: 'Replaced', removed: 'Removed' } as const;
const MOST_FILES_NAMED = 4;

export function Byline({ commit }: { commit: Commit }): ReactElement {
  return (
    <>
      {commit.author}, <When at={commit.at} />
      {commit.byHand && ', outside the admin'}
    </>
  );
}

function Files({ files }: Pick<Commit, 'files'>): ReactElement[] {
  return Object.entries(FILE_CHANGES).flatMap(([change, label]) => {
    const names = files.filter((file) => file.change === change).map(({ path }) => path.replace(/.*\//, ''));
    if (names.length === 0) return [];
    return (
      <p key={change} className="muted">
        {label} {names.length > MOST_FILES_NAMED ? countOf(names.length, 'file') : names.join(', ')}
      </p>
    );
  });
}

interface RecordChangesProps {
  change: RecordChange;
  commit: Commit;
  canRestore: boolean;
  hasMovedSince: boolean;
}

function RecordChanges({ change, commit, canRestore, hasMovedSince }: RecordChangesProps): ReactElement {
  const { key, movedFrom, title, before, after } = change;
  const collection = useCollection(change.collection);
  const admin = useAdmin();

  async function restore(): Promise<void> {
    const result = await call('POST /api/restore', { key, commit: commit.id, side: after ? 'after' : 'before' });
    const restored = expectPublished(result);
    const { published } = await call('GET /api/record', { key: restored.key ?? key });
    await announce('Restored.', restored, hiddenReasonOf(published?.values ?? {}, admin)?.long);
  }

  const confirm = (onClose: () => void): ReactElement => (
    <Confirm title={`Restore “${title}”?`} action="Restore" onConfirm={restore} onClose={onClose}>
      <p>
        It is published at once, as it was {after ? <When at={commit.at} /> : 'before it was deleted'}, with its photos
        and documents. {after && 'A draft or a schedule stays as it is now. '}You can undo this too.
      </p>
    </Confirm>
  );
  return (
    <div className="record-changes stack">
      <div className="cluster">
        <h3>{after && !hasMovedSince ? <Link href={editPath(key)}>{title}</Link> : title}</h3>
        {!before && <Badge tone="good">Added</Badge>}
        {!after && <Badge tone="bad">Deleted</Badge>}
        {movedFrom && <Badge>Moved</Badge>}
        {(canRestore || !after) && !hasMovedSince && (
          <DialogButton icon={History} dialog={confirm}>
            {after ? 'Restore this version' : 'Bring it back'}
          </DialogButton>
        )}
      </div>
      {movedFrom && (
        <p className="muted">
          From {movedFrom} to {key}
        </p>
      )}
      {hasMovedSince && (
        <p className="muted">It has moved since, so copy what you need of this version into its form.</p>
      )}
      <Changes fields={collection?.fields ?? []} before={before} after={after} />
    </div>
  );
}

interface CommitItemProps {
  commit: Commit;
  /** Set in one record's history. */
  only: RecordKey | undefined;
  isNewest: boolean;
}

function CommitItem({ commit, only, isNewest }: CommitItemProps): ReactElement {
  const [filters, setFilters] = useFilters();
  const isUndoing = filters.undo === commit.id;
  const [isOpen, setOpen] = useState(isUndoing || filters.change === commit.id);
  const askToUndo = (isAsking: boolean): void => setFilters({ undo: isAsking ? commit.id : undefined });

  async function undo(): Promise<void> {
    await announce('Undone.', expectPublished(await call('POST /api/undo', { commit: commit.id })));
  }

  return (
    <>
      <details className="commit card" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary className="bar">
          <ChevronRight />
          <span className="row-words">
            <span className="row-title">{commit.title}</span>
            <span className="row-detail">
              <Byline commit={commit} />
            </span>
          </span>
          {only && isNewest && <Badge tone="good">Current</Badge>}
        </summary>
        {isOpen && (
          <div className="stack">
            {commit.byHand && <p className="muted">Its author wrote: {commit.subject}</p>}
            {commit.records.map((change) => (
              <RecordChanges
                key={change.key}
                change={change}
                commit={commit}
                canRestore={Boolean(only) && !isNewest}
                hasMovedSince={Boolean(only) && !isNewest && change.key !== only}
              />
            ))}
            {!only && commit.moreRecords > 0 && <p className="muted">And {commit.moreRecords} more.</p>}
            <Files files={commit.files} />
            {(!only || isNewest) && (
              <div>
                <Button icon={Undo2} onPress={() => askToUndo(true)}>
                  Undo this change
                </Button>
              </div>
            )}
          </div>
        )}
      </details>
      {isUndoing && (
        <Confirm title="Undo this change?" action="Undo it" onConfirm={undo} onClose={() => askToUndo(false)}>
          <p>
            <strong>{commit.title}</strong>
          </p>
          <p>
            {commit.records.length > 1
              ? `All ${commit.records.length + commit.moreRecords} records go`
              : 'The site goes'}{' '}
            back at once to how things were before it. The change stays in the history, so you can have it again.
          </p>
        </Confirm>
      )}
    </>
  );
}

interface PageProps {
  record: RecordKey | undefined;
  deleted: boolean;
  skip: number;
}

/** Some commits, then a button that becomes the next lot. */
function Commits({ record, deleted, skip }: PageProps): ReactElement {
  const [hasNext, setHasNext] = useState(false);
  const query = useQuery('GET /api/history', { key: record, deleted, skip });
  // Once a rename is undone this name is nobody's, and restoring under it would make a second record.
  const newest = skip === 0 && !query.isValidating ? query.data?.commits[0]?.records[0] : undefined;
  if (record && newest?.movedFrom === record) return <Redirect to={historyPath(newest.key)} replace />;
  return (
    <Loaded query={query}>
      {({ commits, more }) => (
        <>
          {commits.length + skip === 0 && (
            <Empty>{deleted ? 'Nothing has been deleted.' : 'Nothing has been published yet.'}</Empty>
          )}
          {commits.map((commit, index) => (
            <CommitItem key={commit.id} commit={commit} only={record} isNewest={skip + index === 0} />
          ))}
          {more && hasNext && <Commits record={record} deleted={deleted} skip={skip + commits.length} />}
          {more && !hasNext && <Button onPress={() => setHasNext(true)}>Show older changes</Button>}
        </>
      )}
    </Loaded>
  );
}

export function HistoryScreen(): ReactElement {
  const [{ record, show = '' }, setFilters] = useFilters();
  return (
    <Screen
      title="History"
      lead={
        record
          ? 'Every published version of this record. Open one to see it or bring it back.'
          : 'Who changed what. Any change can be undone, and nothing is ever gone for good.'
      }
      back={record ? { to: editPath(record), label: 'Back to editing' } : undefined}
    >
      {!record && (
        <Segments
          label="Show"
          choices={[
            { value: '', label: 'All changes' },
            { value: 'deleted', label: 'Deleted' },
          ]}
          value={show}
          onChange={(chosen) => setFilters({ show: chosen })}
        />
      )}
      <div className="commits stack">
        <Commits key={show} record={record} deleted={show === 'deleted'} skip={0} />
      </div>
    </Screen>
  );
}
