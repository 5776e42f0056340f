import type { ReactNode } from 'react';
import { type NewsItem, newsPath } from '../../collections/news.ts';
import { Card } from '../../components/Card.tsx';
import { languageMark } from '../../components/languages.tsx';
import { newsDate } from '../../news-date.ts';

export function NewsCards({ items }: { items: readonly NewsItem[] }): ReactNode {
  return items.map((item) => (
    <Card
      as="article"
      key={item.slug}
      id={`news-${item.slug}`}
      eyebrow={<time dateTime={item.date}>{newsDate(item)}</time>}
      lang={languageMark(item)}
      title={item.title}
      to={newsPath(item)}
    >
      <p className="muted">{item.summary}</p>
    </Card>
  ));
}
