import { type ReactElement, useState } from 'react';
import { countOf } from '../../../../runtime/shared/text/count.ts';
import type { PushConflict, PushStatus, Status } from '../../api/publishing.ts';
import { call, refresh } from '../client/call.ts';
import { Changes } from '../fields/versions/Changes.tsx';
import { useAdmin } from '../frame/context.ts';
import { Button } from '../ui/Button.tsx';
import { Ticks } from '../ui/Field.tsx';
import { Failure, Loaded, Notice } from '../ui/Notice.tsx';
import { Screen, Section } from '../ui/Screen.tsx';
import { submitting, useAction } from '../ui/use-action.ts';
import { When } from '../ui/When.tsx';
import { ProblemRows } from './SiteStatus.tsx';
import { statusWords, useStatus } from './use-status.ts';

type Keep = Record<string, 'here' | 'remote'>;

const SITE: Record<Status['site'], string> = {
  live: 'Visitors see everything that has been published.',
  building: 'The newest change will be live in a moment.',
  sent: 'Everything published has gone to the host, which takes a few minutes to put a change on the site.',
  waiting: 'Visitors will not see the newest changes until they have been sent to the host.',
  blocked: 'Visitors see the last good site until the problems below are mended.',
};

async function push(keep?: Keep): Promise<void> {
  await call('POST /api/push', keep ? { keep } : {});
  await refresh();
}

function PushFailure({ unpushed, message, retryAt }: PushStatus): ReactElement {
  const retry = useAction(push);
  return (
    <Section
      title={unpushed > 0 ? `${countOf(unpushed, 'change')} could not be sent` : 'The repository cannot be reached'}
    >
      <div className="card stack">
        <p>
          Nothing is lost, and you can go on publishing. The admin tries again by itself
          {retryAt && (
            <>
              {' (next '}
              <When at={retryAt} />)
            </>
          )}
          . If this lasts, give these words to whoever looks after the site:
        </p>
        <pre className="git-words">{message}</pre>
        <Failure error={retry.error} />
        <div>
          <Button isPending={retry.isPending} onPress={() => retry.run()}>
            Try again now
          </Button>
        </div>
      </div>
    </Section>
  );
}

function PushConflicts({ conflicts }: { conflicts: PushConflict[] }): ReactElement {
  const { collections } = useAdmin();
  const [keep, setKeep] = useState<Keep>({});
  const settle = useAction(() => push(keep));
  return (
    <Section title="Changed in two places">
      <form className="stack" onSubmit={submitting(settle.run)}>
        <p>
          Someone changed these in the repository while they were changed here. The one you leave stays in the history.
        </p>
        {conflicts.map(({ key, title, collection, here, remote }) => (
          <div key={key} className="card stack">
            <h3>{title}</h3>
            <Changes
              fields={collections.find(({ path }) => path === collection)?.fields ?? []}
              before={remote}
              after={here}
              names={['In the repository', 'Here']}
            />
            <Ticks
              isOneOf
              aria-label={title}
              choices={[
                { value: 'remote', label: 'Keep the repository’s version', help: !remote && 'That one is deleted.' },
                { value: 'here', label: 'Keep the version from here', help: !here && 'That one is deleted.' },
              ]}
              ticked={[keep[key]]}
              onChange={([side = 'here']) => setKeep({ ...keep, [key]: side })}
            />
          </div>
        ))}
        <Failure error={settle.error} />
        <div>
          <Button type="submit" tone="primary" isPending={settle.isPending}>
            Keep what I chose
          </Button>
        </div>
      </form>
    </Section>
  );
}

export function PublishingScreen(): ReactElement {
  return (
    <Screen title="Site status">
      <Loaded query={useStatus()}>
        {(status) => (
          <>
            <Notice tone={statusWords(status).tone} title={statusWords(status).short}>
              {SITE[status.site]}
            </Notice>
            {status.problems.length > 0 && (
              <Section title="Problems to mend">
                <ProblemRows problems={status.problems} />
              </Section>
            )}
            {status.push?.state === 'failed' && <PushFailure {...status.push} />}
            {status.push?.state === 'conflict' && <PushConflicts conflicts={status.push.conflicts} />}
          </>
        )}
      </Loaded>
    </Screen>
  );
}
