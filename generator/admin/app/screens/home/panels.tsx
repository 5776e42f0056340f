import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import { formatDate } from '../../../../../runtime/shared/text/dates.ts';
import { KEPT_DAYS } from '../../../../backup/retention.ts';
import type { Home } from '../../../api/publishing.ts';
import { call, useQuery } from '../../client/call.ts';
import { useAdmin } from '../../frame/context.ts';
import { collectionPath, editPath } from '../../frame/paths.ts';
import { ProblemRows } from '../../publishing/SiteStatus.tsx';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { Download } from '../../ui/icons.ts';
import { Failure, Notice } from '../../ui/Notice.tsx';
import { Badge, Row, Rows } from '../../ui/Rows.tsx';
import { Empty, Section } from '../../ui/Screen.tsx';
import { useAction } from '../../ui/use-action.ts';
import { When } from '../../ui/When.tsx';
import { Byline } from '../history/HistoryScreen.tsx';

export function Unpublished({ unpublished }: Home): ReactElement {
  return (
    <Section title="Unpublished work">
      {unpublished.length === 0 ? (
        <Empty>Nothing is waiting. What you type is kept here until you publish it.</Empty>
      ) : (
        <Rows>
          {unpublished.map(({ key, title, savedAt, mine, editedBy, states }) => (
            <Row
              key={key + savedAt}
              to={mine || !states.includes('new') ? editPath(key) : undefined}
              title={title}
              detail={
                <>
                  {mine ? 'You' : editedBy.join(' and ')}, <When at={savedAt} />
                </>
              }
            >
              <Badge tone="attention">{states.includes('new') ? 'New' : 'Changed'}</Badge>
            </Row>
          ))}
        </Rows>
      )}
    </Section>
  );
}

export function ComingUp({ scheduled, expiring }: Home): ReactNode {
  const coming = [
    ...scheduled.map((record) => ({ ...record, detail: `Appears on ${formatDate(record.on)}` })),
    ...expiring.map((record) => ({ ...record, detail: `Leaves the site after ${formatDate(record.on)}` })),
  ].sort((a, b) => a.on.localeCompare(b.on));
  return (
    coming.length > 0 && (
      <Section title="Coming up">
        <Rows>
          {coming.map(({ key, title, detail }) => (
            <Row key={key + detail} to={editPath(key)} title={title} detail={detail} />
          ))}
        </Rows>
      </Section>
    )
  );
}

export function Recent({ recent }: Home): ReactElement {
  return (
    <Section title="Recent changes" actions={<Link href="/history">All history</Link>}>
      {recent.length === 0 ? (
        <Empty>Nothing has been published yet.</Empty>
      ) : (
        <Rows>
          {recent.map((commit) => (
            <Row
              key={commit.id}
              to={`/history?change=${commit.id}`}
              title={commit.title}
              detail={<Byline commit={commit} />}
            />
          ))}
        </Rows>
      )}
    </Section>
  );
}

/** The stand-ins that are still on the site. Once there are none, the panel goes. */
export function Launch({ samples, placeholders }: Home['launch']): ReactNode {
  const { collections, person } = useAdmin();
  const withSamples = collections
    .map((one) => ({ ...one, count: samples.filter(({ collection }) => collection === one.path).length }))
    .filter(({ count }) => count > 0);
  if (samples.length + placeholders.length === 0) return null;
  return (
    <Section title="Before launch">
      <div className="card stack launch">
        <p className="muted">The site came with stand-ins. Replace or delete them before visitors arrive.</p>
        {samples.length > 0 && (
          <Fold title={countOf(samples.length, 'sample')}>
            <Rows>
              {withSamples.map((one) => (
                <Row key={one.path} to={collectionPath(one) + (one.single ? '' : '?q=sample')} title={one.label}>
                  {one.count}
                </Row>
              ))}
            </Rows>
          </Fold>
        )}
        {placeholders.length > 0 && (
          <Fold title={countOf(placeholders.length, 'made-up detail')}>
            <ProblemRows problems={placeholders} />
          </Fold>
        )}
        {person.role === 'owner' && (
          <div>
            <ButtonLink to="/launch">Get ready to launch</ButtonLink>
          </div>
        )}
      </div>
    </Section>
  );
}

export function BackupFailure(): ReactNode {
  const failure = useQuery('GET /api/backups', {}).data?.failure;
  return (
    failure && (
      <Notice tone="warning" title="The daily backup failed">
        It is tried again every hour. Use “Download everything” below, and tell whoever runs the site:{' '}
        <span className="backup-failure">{failure}</span>
      </Notice>
    )
  );
}

export function Backups(): ReactElement {
  const { data } = useQuery('GET /api/backups', {});
  const download = useAction(async () => {
    const { url } = await call('POST /api/backups', {});
    Object.assign(document.createElement('a'), { href: url, download: '' }).click();
  });
  return (
    <Section title="Backups">
      <p className="muted">
        Daily copies stay on the server for {KEPT_DAYS} days. Keep one of your own too, somewhere private: it holds the
        site with its history, the accounts and unpublished work
        {data?.holdsSubmissions === false
          ? ', but not the submissions, which are in Firebase.'
          : ', and all submissions.'}
      </p>
      <Failure error={download.error} />
      <div className="cluster">
        <Button icon={Download} isPending={download.isPending} onPress={() => download.run()}>
          Download everything
        </Button>
      </div>
    </Section>
  );
}
