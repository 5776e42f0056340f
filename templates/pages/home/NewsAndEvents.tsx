import type { ReactElement } from 'react';
import { Newspaper } from '../../../runtime/islands/icons/lucide.tsx';
import { twinOf } from '../../collections/language.ts';
import { newsPath } from '../../collections/news.ts';
import { Card } from '../../components/Card.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { Link } from '../../components/Link.tsx';
import { languageMark } from '../../components/languages.tsx';
import { Section } from '../../components/Section.tsx';
import { newsDate } from '../../news-date.ts';
import { usePage } from '../../page-context.ts';
import { UpcomingEvents } from '../calendar/UpcomingEvents.tsx';

const SHOWN = 2;

export function NewsAndEvents(): ReactElement {
  // With so few places, one story does not take two. Its English page leads to the French.
  const news = usePage()
    .content.news.filter((item, _, all) => item.lang !== 'fr' || !twinOf(item, all))
    .slice(0, SHOWN);
  return (
    <Section>
      <div className="news-and-events">
        <Card as="section" title="Upcoming Events" level={2}>
          <UpcomingEvents limit={SHOWN} />
          <p className="card-footer no-print">
            <Link to="/board-meeting-dates" className="arrow-link">
              Board meeting dates
            </Link>
          </p>
        </Card>
        <Card as="section" title="News & Announcements" level={2}>
          {news.length === 0 && <EmptyState icon={Newspaper}>There are no announcements just now.</EmptyState>}
          {news.map((item) => (
            <article key={item.slug} className="news-brief" lang={languageMark(item)}>
              <time className="eyebrow" dateTime={item.date}>
                {newsDate(item)}
              </time>
              <h3>
                <Link to={newsPath(item)}>{item.title}</Link>
              </h3>
              <p className="muted">{item.summary}</p>
            </article>
          ))}
          <p className="card-footer no-print">
            <Link to="/news-events" className="arrow-link" label="news and events">
              Read More
            </Link>
          </p>
        </Card>
      </div>
    </Section>
  );
}
