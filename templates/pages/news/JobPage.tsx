import type { ReactElement } from 'react';
import { Banknote, BriefcaseBusiness, CalendarClock, MapPin } from '../../../runtime/islands/icons/lucide.tsx';
import { formatDate } from '../../../runtime/shared/text/dates.ts';
import type { Job } from '../../collections/jobs.ts';
import { EmptyState } from '../../components/EmptyState.tsx';
import { JsonLd } from '../../components/JsonLd.tsx';
import { RichText } from '../../components/RichText.tsx';
import { usePage } from '../../page-context.ts';
import { jobData } from './job-data.ts';
import { Story } from './Story.tsx';

const ALL_JOBS = { label: 'Job Postings', to: '/job-postings' };

export function JobFacts({ job: { place, pay, closes } }: { job: Job }): ReactElement {
  return (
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
  );
}

export function HowToApply({ job, level }: { job: Job; level: 2 | 4 }): ReactElement {
  const Heading = `h${level}` as const;
  return (
    <div className="notice">
      <Heading className="eyebrow">How to apply</Heading>
      <RichText text={job.apply} under={level} />
    </div>
  );
}

export function JobPage({ job }: { job: Job }): ReactElement {
  return (
    <Story record={job} subtitle={job.employer} back={ALL_JOBS} facts={<JobFacts job={job} />}>
      <RichText text={job.body} />
      <HowToApply job={job} level={2} />
      <JsonLd data={jobData(usePage(), job)} />
    </Story>
  );
}

/** Links to a posting outlive it, on job boards and in e-mail. Nothing of the posting is here. */
export function ClosedJobPage(): ReactElement {
  return (
    <Story record={{ title: usePage().route.title }} subtitle="" back={ALL_JOBS}>
      <EmptyState icon={BriefcaseBusiness}>The last day to apply has passed.</EmptyState>
    </Story>
  );
}
