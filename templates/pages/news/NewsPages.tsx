import type { ReactElement, ReactNode } from 'react';
import { Newspaper } from '../../../runtime/islands/icons/lucide.tsx';
import { useLanguage, useWords } from '../../../runtime/islands/language.ts';
import { LANGUAGE_TAGS } from '../../../runtime/shared/text/language.ts';
import { zonedTime } from '../../../runtime/shared/text/time-zones.ts';
import { occasionId } from '../../calendar/ics.ts';
import { type EventRecord, eventPath } from '../../collections/events.ts';
import type { Content } from '../../collections/index.ts';
import { NEWS_FEED_PATH, type NewsItem, newsDate, newsPath } from '../../collections/news.ts';
import { isUpcoming } from '../../collections/occasion.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { Card } from '../../components/Card.tsx';
import { Day } from '../../components/Day.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { JsonLd, sharePicture, theAssociation } from '../../components/JsonLd.tsx';
import { Link } from '../../components/Link.tsx';
import { languageMark } from '../../components/languages.tsx';
import { NavList } from '../../components/Menus.tsx';
import { OfficeDetails } from '../../components/Office.tsx';
import { PlainPage } from '../../components/PlainPage.tsx';
import { RichText } from '../../components/RichText.tsx';
import { Wordmark } from '../../components/Wordmark.tsx';
import { absoluteUrl, usePage } from '../../page-context.ts';
import { newsWords } from '../../words/news.tsx';
import { Band, ListPage } from '../blocks/ListPage.tsx';
import { CalendarFeed, OccasionRow, UpcomingEvents } from '../calendar/Occasions.tsx';
import { Story } from './Story.tsx';

const LATEST = 5;

interface ArchiveYear {
  year: string;
  path: string;
  /** Newest first, like `events`. */
  news: NewsItem[];
  events: EventRecord[];
}

export function latestNews({ news }: Content): NewsItem[] {
  return news.slice(0, LATEST);
}

/** All news and every past event, latest year first. */
export function archiveYears({ news, events }: Content, today: string): ArchiveYear[] {
  const past = events.filter((event) => !isUpcoming(event, today)).reverse();
  const years = [...new Set([...news, ...past].map(({ date }) => date.slice(0, 4)))].sort().reverse();
  return years.map((year) => ({
    year,
    path: `/news-events/${year}`,
    news: news.filter(({ date }) => date.startsWith(year)),
    events: past.filter(({ date }) => date.startsWith(year)),
  }));
}

function NewsCards({ items }: { items: readonly NewsItem[] }): ReactNode {
  const language = useLanguage();
  return items.map((item) => (
    <Card
      as="article"
      key={item.slug}
      id={`news-${item.slug}`}
      eyebrow={<time dateTime={item.date}>{newsDate(item, language)}</time>}
      lang={languageMark(item)}
      title={item.title}
      to={newsPath(item)}
    >
      <p className="muted">{item.summary}</p>
    </Card>
  ));
}

export function NewsPage({ item }: { item: NewsItem }): ReactElement {
  const language = useLanguage();
  const page = usePage();
  const data = {
    '@type': 'NewsArticle',
    headline: item.title,
    description: item.summary,
    inLanguage: LANGUAGE_TAGS[page.route.lang ?? page.language],
    datePublished: zonedTime(item.date, '00:00'),
    url: absoluteUrl(page, newsPath(item)),
    image: [sharePicture(page).url],
    author: theAssociation(page),
    publisher: theAssociation(page),
  };
  return (
    <Story record={item} subtitle={newsDate(item, language)}>
      <p className="lead">{item.summary}</p>
      <RichText text={item.body} />
      <JsonLd data={data} />
    </Story>
  );
}

function ArchiveLinks(): ReactElement {
  const words = useWords(newsWords);
  const { content, today } = usePage();
  const links = archiveYears(content, today).map(({ year, path }) => ({ label: year, to: path }));
  return (
    <nav className="jump-links" aria-label={words.archive}>
      <NavList links={links} className="cluster" />
    </nav>
  );
}

export function ArchivePage({ archive: { news, events } }: { archive: ArchiveYear }): ReactElement {
  const words = useWords(newsWords);
  return (
    <PlainPage title={usePage().route.title} back={{ label: words.newsAndEvents, to: '/news-events' }}>
      {news.length > 0 && (
        <Band title={words.news}>
          <NewsCards items={news} />
        </Band>
      )}
      {events.length > 0 && (
        <Band title={words.events}>
          <ul className="occasions occasions-boxed">
            {events.map((event) => (
              <OccasionRow key={event.slug} occasion={event} to={eventPath(event)} />
            ))}
          </ul>
        </Band>
      )}
      <Band title={words.allYears}>
        <ArchiveLinks />
      </Band>
    </PlainPage>
  );
}

/** Every item has an anchor on this page for good. Those that have left it show only to a visitor who asks for them. */
function ArchivedAnchors(): ReactElement {
  const words = useWords(newsWords);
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
          {words.openItem}
        </a>
      ))}
    </div>
  );
}

export function NewsEventsPage({ page }: { page: PageRecord }): ReactElement {
  const words = useWords(newsWords);
  const { content, today } = usePage();
  return (
    <ListPage page={page}>
      <Band title={words.upcomingEvents}>
        <UpcomingEvents detailed />
        <CalendarFeed level={3} />
      </Band>
      <Band title={words.announcements}>
        {content.news.length === 0 && <EmptyState icon={Newspaper}>{words.noNews}</EmptyState>}
        <NewsCards items={latestNews(content)} />
        <p className="small no-print">
          <Link to={NEWS_FEED_PATH}>{words.followFeed}</Link>
        </p>
      </Band>
      {archiveYears(content, today).length > 0 && (
        <Band title={words.archive}>
          <ArchiveLinks />
        </Band>
      )}
      <ArchivedAnchors />
    </ListPage>
  );
}

export function PressReleasePage({ page }: { page: PageRecord }): ReactElement {
  const words = useWords(newsWords);
  const website = absoluteUrl(usePage(), '/');
  const back = { label: words.newsAndEvents, to: '/news-events' };
  const inquiries = (
    <Card title={words.mediaInquiries} level={2} className="small">
      <OfficeDetails />
    </Card>
  );
  return (
    <PlainPage title={page.title} subtitle={page.subtitle} back={back} aside={inquiries}>
      <article className="card letter">
        <div className="letterhead cluster">
          <Wordmark />
          {page.date && <Day date={page.date} className="eyebrow" />}
        </div>
        <RichText text={page.body} />
        <p>
          <Link to={website}>{new URL(website).host}</Link>
        </p>
        <RichText text={page.signature} className="signature" />
      </article>
    </PlainPage>
  );
}
