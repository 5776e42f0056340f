import { Banknote, BriefcaseBusiness, CalendarClock, MapPin } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDate } from '../../../runtime/shared/dates.ts';
import { isOpen, type Job } from '../../collections/jobs.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { Card } from '../../components/Card.tsx';
import { DownloadLink } from '../../components/DownloadLink.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { RichText } from '../../components/RichText.tsx';
import { Section } from '../../components/Section.tsx';
import { WithAside } from '../../components/WithAside.tsx';
import { usePage } from '../../page-context.ts';
import { SendByEmail } from './SendByEmail.tsx';

function JobCard({ job }: { job: Job }): ReactElement {
  const { slug, title, employer, place, pay, closes, body, apply } = job;
  return (
    <Card as="article" id={`job-${slug}`} eyebrow={employer} title={title} level={2}>
      <div className="icon-list small">
        <p>
          <MapPin />
          {place}
        </p>
        {pay && (
          <p>
            <Banknote />
            {pay}
          </p>
        )}
        <p>
          <CalendarClock />
          <span>
            Apply by <time dateTime={closes}>{formatDate(closes)}</time>
          </span>
        </p>
      </div>
      <RichText text={body} />
      <div className="notice">
        <h3 className="eyebrow">How to apply</h3>
        <RichText text={apply} />
      </div>
    </Card>
  );
}

function HowToPost({ page }: { page: PageRecord }): ReactElement {
  return (
    <Card className="aside-text">
      <RichText text={page.body} className="with-steps small" />
      {page.forms?.map(({ title, text, file }) => (
        <p key={file.path} className="small muted">
          <DownloadLink file={file} className="button button-small">
            {title}
          </DownloadLink>{' '}
          {text}
        </p>
      ))}
      <SendByEmail page={page} />
    </Card>
  );
}

export function JobsPage({ page }: { page: PageRecord }): ReactElement {
  const { content, today } = usePage();
  const jobs = content.jobs.filter((job) => isOpen(job, today));
  return (
    <>
      <PageBanner title={page.title} subtitle={page.subtitle} />
      <Section>
        <WithAside aside={<HowToPost page={page} />}>
          {jobs.length === 0 && (
            <EmptyState icon={BriefcaseBusiness}>Currently no job listings, please check again soon.</EmptyState>
          )}
          {jobs.map((job) => (
            <JobCard key={job.slug} job={job} />
          ))}
        </WithAside>
      </Section>
    </>
  );
}
