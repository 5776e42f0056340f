import type { ReactElement, ReactNode } from 'react';
import type { MenuLink } from '../../collections/settings.ts';
import { PageBanner } from '../../components/PageBanner.tsx';
import { Photo } from '../../components/Photo.tsx';
import { Section } from '../../components/Section.tsx';
import type { Image } from '../../kit/assets.ts';

interface StoryProps {
  record: { title: string; image?: Image | undefined; imageAlt?: string | undefined };
  subtitle: string;
  back?: MenuLink;
  /** What a visitor came for. It is beside the text on a wide screen, and above it on a phone. */
  facts?: ReactNode;
  children: ReactNode;
}

export const NEWS_AND_EVENTS = { label: 'News & Events', to: '/news-events' };

/** The frame of a news item's, an event's or a job's own page. */
export function Story({ record, subtitle, back = NEWS_AND_EVENTS, facts, children }: StoryProps): ReactElement {
  const { title, image, imageAlt = '' } = record;
  return (
    <article>
      <PageBanner title={title} subtitle={subtitle} back={back} />
      <Section>
        <div className="story">
          {facts && <div className="story-facts card">{facts}</div>}
          <div className="story-text stack stack-large">
            {image && <Photo image={image} alt={imageAlt} sizes="(min-width: 48rem) 44rem, 92vw" priority />}
            {children}
          </div>
        </div>
      </Section>
    </article>
  );
}
