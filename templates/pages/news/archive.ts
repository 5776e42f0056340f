import type { EventRecord } from '../../collections/events.ts';
import type { Content } from '../../collections/index.ts';
import type { NewsItem } from '../../collections/news.ts';
import { isUpcoming } from '../../collections/occasion.ts';

const LATEST = 5;

export interface ArchiveYear {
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
