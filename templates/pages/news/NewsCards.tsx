import type { ReactNode } from 'react';
import { formatDate } from '../../../runtime/shared/text/dates.ts';
import { type NewsItem, newsPath } from '../../collections/news.ts';
import { Card } from '../../components/Card.tsx';

export function NewsCards({ items }: { items: readonly NewsItem[] }): ReactNode {
  return items.map((item) => (
    <Card
      as="article"
      key={item.slug}
      id={`news-${item.slug}`}
      eyebrow={<time dateTime={item.date}>{formatDate(item.date)}</time>}
      title={item.title}
      to={newsPath(item)}
    >
      <p className="muted">{item.summary}</p>
    </Card>
  ));
}
