import type { ReactElement } from 'react';
import { Newspaper } from '../../../runtime/islands/icons/lucide.tsx';
import { formatDate } from '../../../runtime/shared/text/dates.ts';
import type { NewsItem } from '../../collections/news.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { Card } from '../../components/Card.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { RichText } from '../../components/RichText.tsx';
import { usePage } from '../../page-context.ts';
import { Band } from '../blocks/Band.tsx';
import { ListPage } from '../blocks/ListPage.tsx';
import { CalendarFeed } from '../calendar/CalendarFeed.tsx';
import { UpcomingEventDetails } from '../calendar/UpcomingEvents.tsx';

function NewsCard({ item: { slug, title, date, summary, body } }: { item: NewsItem }): ReactElement {
  return (
    <Card
      as="article"
      id={`news-${slug}`}
      eyebrow={<time dateTime={date}>{formatDate(date)}</time>}
      title={title}
      className="news-item"
    >
      <p>
        <strong>{summary}</strong>
      </p>
      <RichText text={body} under={3} />
    </Card>
  );
}

export function NewsEventsPage({ page }: { page: PageRecord }): ReactElement {
  const { news } = usePage().content;
  return (
    <ListPage page={page}>
      <Band title="Upcoming events">
        <UpcomingEventDetails />
        <CalendarFeed level={3} />
      </Band>
      <Band title="News and announcements">
        {news.length === 0 && <EmptyState icon={Newspaper}>There are no announcements right now.</EmptyState>}
        {news.map((item) => (
          <NewsCard key={item.slug} item={item} />
        ))}
      </Band>
    </ListPage>
  );
}
