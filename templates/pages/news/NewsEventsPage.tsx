import type { ReactElement } from 'react';
import { Newspaper } from '../../../runtime/islands/icons/lucide.tsx';
import { occasionId } from '../../calendar/ics.ts';
import { eventPath } from '../../collections/events.ts';
import { NEWS_FEED_PATH, newsPath } from '../../collections/news.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { EmptyState } from '../../components/EmptyState.tsx';
import { Link } from '../../components/Link.tsx';
import { usePage } from '../../page-context.ts';
import { Band } from '../blocks/Band.tsx';
import { ListPage } from '../blocks/ListPage.tsx';
import { CalendarFeed } from '../calendar/CalendarFeed.tsx';
import { UpcomingEventDetails } from '../calendar/UpcomingEvents.tsx';
import { ArchiveLinks } from './ArchivePage.tsx';
import { archiveYears, latestNews } from './archive.ts';
import { NewsCards } from './NewsCards.tsx';

/** Every item has an anchor on this page for good. Those that have left it show only to a visitor who asks for them. */
function ArchivedAnchors(): ReactElement {
  const { content, today, url } = usePage();
  const anchors = [
    ...content.news.slice(latestNews(content).length).map((item) => [`news-${item.slug}`, newsPath(item)]),
    ...archiveYears(content, today).flatMap(({ events }) =>
      events.map((event) => [occasionId('event', event), eventPath(event)]),
    ),
  ];
  return (
    <div className="archived-anchors">
      {anchors.map(([id, path = '']) => (
        <a key={id} id={id} href={url(path)} className="button" data-follow="">
          Open the item that you asked for
        </a>
      ))}
    </div>
  );
}

export function NewsEventsPage({ page }: { page: PageRecord }): ReactElement {
  const { content, today } = usePage();
  return (
    <ListPage page={page}>
      <Band title="Upcoming events">
        <UpcomingEventDetails />
        <CalendarFeed level={3} />
      </Band>
      <Band title="News and announcements">
        {content.news.length === 0 && <EmptyState icon={Newspaper}>There are no announcements right now.</EmptyState>}
        <NewsCards items={latestNews(content)} />
        <p className="small no-print">
          <Link to={NEWS_FEED_PATH}>Follow the news in a feed reader</Link>
        </p>
      </Band>
      {archiveYears(content, today).length > 0 && (
        <Band title="Archive">
          <ArchiveLinks />
        </Band>
      )}
      <ArchivedAnchors />
    </ListPage>
  );
}
