import type { ReactElement } from 'react';
import { eventPath } from '../../collections/events.ts';
import { NavList } from '../../components/NavLink.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { Section } from '../../components/Section.tsx';
import { usePage } from '../../page-context.ts';
import { Band } from '../blocks/Band.tsx';
import { OccasionRow } from '../calendar/OccasionRow.tsx';
import { type ArchiveYear, archiveYears } from './archive.ts';
import { NewsCards } from './NewsCards.tsx';
import { NEWS_AND_EVENTS } from './Story.tsx';

export function ArchiveLinks(): ReactElement {
  const { content, today } = usePage();
  return (
    <nav className="jump-links" aria-label="Archive">
      <NavList
        links={archiveYears(content, today).map(({ year, path }) => ({ label: year, to: path }))}
        className="cluster"
      />
    </nav>
  );
}

export function ArchivePage({ archive: { news, events } }: { archive: ArchiveYear }): ReactElement {
  return (
    <>
      <PageBanner title={usePage().route.title} back={NEWS_AND_EVENTS} />
      <Section>
        {news.length > 0 && (
          <Band title="News">
            <NewsCards items={news} />
          </Band>
        )}
        {events.length > 0 && (
          <Band title="Events">
            <ul className="occasions occasions-boxed">
              {events.map((event) => (
                <OccasionRow key={event.slug} occasion={event} to={eventPath(event)} />
              ))}
            </ul>
          </Band>
        )}
        <Band title="All years">
          <ArchiveLinks />
        </Band>
      </Section>
    </>
  );
}
