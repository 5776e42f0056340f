import type { ReactElement } from 'react';
import { formatDate } from '../../../runtime/shared/text/dates.ts';
import { absoluteUrl } from '../../absolute-url.ts';
import { zonedTime } from '../../calendar/times.ts';
import { type NewsItem, newsPath } from '../../collections/news.ts';
import { JsonLd, sharePicture, theAssociation } from '../../components/JsonLd.tsx';
import { RichText } from '../../components/RichText.tsx';
import { usePage } from '../../page-context.ts';
import { Story } from './Story.tsx';

export function NewsPage({ item }: { item: NewsItem }): ReactElement {
  const page = usePage();
  const data = {
    '@type': 'NewsArticle',
    headline: item.title,
    description: item.summary,
    datePublished: zonedTime(item.date, '00:00'),
    url: absoluteUrl(page, newsPath(item)),
    image: [sharePicture(page).url],
    author: theAssociation(page),
    publisher: theAssociation(page),
  };
  return (
    <Story record={item} subtitle={formatDate(item.date)}>
      <p className="lead">{item.summary}</p>
      <RichText text={item.body} />
      <JsonLd data={data} />
    </Story>
  );
}
