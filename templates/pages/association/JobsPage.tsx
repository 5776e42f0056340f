import type { ReactElement } from 'react';
import { Banknote, BriefcaseBusiness, CalendarClock, MapPin } from '../../../runtime/islands/icons/lucide.tsx';
import { formatDate } from '../../../runtime/shared/text/dates.ts';
import { isOpen, type Job } from '../../collections/jobs.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { Card } from '../../components/Card.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { RichText } from '../../components/RichText.tsx';
import { usePage } from '../../page-context.ts';
import { Band } from '../blocks/Band.tsx';
import { ListPage } from '../blocks/ListPage.tsx';
import { PaperForms } from './PaperForms.tsx';

function JobCard({ job }: { job: Job }): ReactElement {
  const { slug, title, employer, place, pay, closes, body, apply } = job;
  return (
    <Card as="article" id={`job-${slug}`} eyebrow={employer} title={title}>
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
      <RichText text={body} under={3} />
      <div className="notice">
        <h4 className="eyebrow">How to apply</h4>
        <RichText text={apply} under={4} />
      </div>
    </Card>
  );
}

export function JobsPage({ page }: { page: PageRecord }): ReactElement {
  const { content, today } = usePage();
  const jobs = content.jobs.filter((job) => isOpen(job, today));
  return (
    <ListPage page={page} inFirstPassage={<PaperForms page={page} />}>
      <Band title="Open positions">
        {jobs.length === 0 && (
          <EmptyState icon={BriefcaseBusiness}>Currently no job listings, please check again soon.</EmptyState>
        )}
        {jobs.map((job) => (
          <JobCard key={job.slug} job={job} />
        ))}
      </Band>
    </ListPage>
  );
}
