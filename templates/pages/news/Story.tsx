import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../../../runtime/islands/language.ts';
import type { MenuLink } from '../../collections/settings.ts';
import { Photo } from '../../components/Photo.tsx';
import { PlainPage } from '../../components/PlainPage.tsx';
import type { Image } from '../../kit/assets.ts';
import { newsWords } from '../../words/news.tsx';

interface StoryProps {
  record: { title: string; image?: Image | undefined; imageAlt?: string | undefined };
  subtitle: string;
  back?: MenuLink;
  /** What a visitor came for. It is beside the text on a wide screen, and above it on a phone. */
  facts?: ReactNode;
  children: ReactNode;
}

/** The frame of a news item's, an event's or a job's own page. */
export function Story({ record, subtitle, back, facts, children }: StoryProps): ReactElement {
  const words = useWords(newsWords);
  const { title, image, imageAlt = '' } = record;
  return (
    <article>
      <PlainPage title={title} subtitle={subtitle} back={back ?? { label: words.newsAndEvents, to: '/news-events' }}>
        <div className="story">
          {facts && <div className="story-facts card">{facts}</div>}
          <div className="story-text stack stack-large">
            {image && <Photo image={image} alt={imageAlt} sizes="(min-width: 48rem) 44rem, 92vw" priority />}
            {children}
          </div>
        </div>
      </PlainPage>
    </article>
  );
}
