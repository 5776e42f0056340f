import type { ReactElement } from 'react';
import { Banknote, BriefcaseBusiness, CalendarClock, MapPin } from '../../../runtime/islands/icons/lucide.tsx';
import { useWords } from '../../../runtime/islands/language.ts';
import { addDays } from '../../../runtime/shared/text/dates.ts';
import { zonedTime } from '../../../runtime/shared/text/time-zones.ts';
import { isOpen, type Job, jobPath } from '../../collections/jobs.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { Card } from '../../components/Card.tsx';
import { IconLine } from '../../components/ContactLinks.tsx';
import { Day } from '../../components/Day.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { JsonLd, sharePicture } from '../../components/JsonLd.tsx';
import { Link } from '../../components/Link.tsx';
import { RichText } from '../../components/RichText.tsx';
import { escapeMarkup } from '../../kit/html.ts';
import { plainText } from '../../kit/rich-text.ts';
import { absoluteUrl, type Page, usePage } from '../../page-context.ts';
import { newsWords } from '../../words/news.tsx';
import { Band, ListPage } from '../blocks/ListPage.tsx';
import { PaperForms } from '../blocks/PaperForms.tsx';
import { Story } from './Story.tsx';

const USUAL_DAYS_OPEN = 30;

/** Google requires a day, so a posting that gives none counts as having been open for the usual time. */
function dayPosted({ posted, publish, closes }: Job, today: string): string {
  const usual = addDays(closes, -USUAL_DAYS_OPEN);
  return posted ?? publish ?? (usual < today ? usual : today);
}

function whereabouts(place: string): object {
  if (/^(remote|télétravail|à distance)\b/i.test(place)) {
    return { jobLocationType: 'TELECOMMUTE', applicantLocationRequirements: { '@type': 'Country', name: 'Canada' } };
  }
  const [, addressLocality = place, addressRegion] = /([^,]+),\s*([^,]+?)(?:,\s*Canada)?$/i.exec(place) ?? [];
  const address = {
    '@type': 'PostalAddress',
    addressLocality: addressLocality.trim(),
    addressRegion,
    addressCountry: 'CA',
  };
  return { jobLocation: { '@type': 'Place', address } };
}

/** What Google's job search asks for. Its description is HTML. */
function jobData(page: Page, job: Job): object {
  const paragraphs = [...job.body.nodes, job.pay ?? '', ...job.apply.nodes].map((node) => plainText([node]));
  return {
    '@type': 'JobPosting',
    title: job.title,
    description: paragraphs.map((text) => text && `<p>${escapeMarkup(text)}</p>`).join(''),
    datePosted: dayPosted(job, page.today),
    validThrough: zonedTime(job.closes, '23:59'),
    hiringOrganization: { '@type': 'Organization', name: job.employer },
    ...whereabouts(job.place),
    url: absoluteUrl(page, jobPath(job)),
    image: sharePicture(page).url,
  };
}

function JobFacts({ job: { place, pay, closes } }: { job: Job }): ReactElement {
  const words = useWords(newsWords);
  return (
    <div className="icon-list small">
      <IconLine icon={MapPin}>{place}</IconLine>
      <IconLine icon={Banknote}>{pay}</IconLine>
      <IconLine icon={CalendarClock}>
        <span>{words.applyBy(<Day date={closes} />)}</span>
      </IconLine>
    </div>
  );
}

function HowToApply({ job, level }: { job: Job; level: 2 | 4 }): ReactElement {
  const words = useWords(newsWords);
  const Heading = `h${level}` as const;
  return (
    <div className="notice">
      <Heading className="eyebrow">{words.howToApply}</Heading>
      <RichText text={job.apply} under={level} />
    </div>
  );
}

export function JobPage({ job }: { job: Job }): ReactElement {
  const words = useWords(newsWords);
  const back = { label: words.jobPostings, to: '/job-postings' };
  return (
    <Story record={job} subtitle={job.employer} back={back} facts={<JobFacts job={job} />}>
      <RichText text={job.body} />
      <HowToApply job={job} level={2} />
      <JsonLd data={jobData(usePage(), job)} />
    </Story>
  );
}

/** Links to a posting outlive it, on job boards and in e-mail. Nothing of the posting is here. */
export function ClosedJobPage(): ReactElement {
  const words = useWords(newsWords);
  const back = { label: words.jobPostings, to: '/job-postings' };
  return (
    <Story record={{ title: usePage().route.title }} subtitle="" back={back}>
      <EmptyState icon={BriefcaseBusiness}>{words.tooLate}</EmptyState>
    </Story>
  );
}

function JobCard({ job }: { job: Job }): ReactElement {
  return (
    <Card as="article" id={`job-${job.slug}`} eyebrow={job.employer}>
      <h3 className="card-title">
        <Link to={jobPath(job)}>{job.title}</Link>
      </h3>
      <JobFacts job={job} />
      <RichText text={job.body} under={3} />
      <HowToApply job={job} level={4} />
    </Card>
  );
}

export function JobsPage({ page }: { page: PageRecord }): ReactElement {
  const words = useWords(newsWords);
  const { content, today } = usePage();
  const jobs = content.jobs.filter((job) => isOpen(job, today));
  return (
    <ListPage page={page} inFirstPassage={<PaperForms page={page} />}>
      <Band title={words.openPositions}>
        {jobs.length === 0 && <EmptyState icon={BriefcaseBusiness}>{words.noJobs}</EmptyState>}
        {jobs.map((job) => (
          <JobCard key={job.slug} job={job} />
        ))}
      </Band>
    </ListPage>
  );
}
