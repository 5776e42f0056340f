import type { ReactElement } from 'react';
import { FileText } from '../../../runtime/islands/icons/lucide.tsx';
import { formatDate } from '../../../runtime/shared/text/dates.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { ByYear } from '../../components/ByYear.tsx';
import { DownloadLink } from '../../components/DownloadLink.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { RichText } from '../../components/RichText.tsx';
import { Section } from '../../components/Section.tsx';
import { usePage } from '../../page-context.ts';

export function MinutesPage({ page }: { page: PageRecord }): ReactElement {
  const { minutes } = usePage().content;
  return (
    <>
      <PageBanner title={page.title} subtitle={page.subtitle} />
      <Section>
        <RichText text={page.body} className="lead" />
        {minutes.length === 0 ? (
          <EmptyState icon={FileText}>No minutes have been published yet.</EmptyState>
        ) : (
          <ByYear items={minutes} className="minutes-years">
            {(ofYear) => (
              <ul className="grid minutes">
                {ofYear.map(({ slug, date, pdf }) => (
                  <li key={slug}>
                    <DownloadLink file={pdf}>
                      <FileText />
                      <time dateTime={date}>{formatDate(date)}</time>
                    </DownloadLink>
                  </li>
                ))}
              </ul>
            )}
          </ByYear>
        )}
      </Section>
    </>
  );
}
