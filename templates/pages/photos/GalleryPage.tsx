import type { ReactElement } from 'react';
import { Images } from '../../../runtime/islands/icons/lucide.tsx';
import { countOf } from '../../../runtime/shared/text/count.ts';
import { formatDate } from '../../../runtime/shared/text/dates.ts';
import type { Gallery } from '../../collections/galleries.ts';
import { EmptyState } from '../../components/EmptyState.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { RichText } from '../../components/RichText.tsx';
import { Section } from '../../components/Section.tsx';
import { Island } from '../../kit/Island.tsx';
import { usePage } from '../../page-context.ts';
import { viewerPhotos } from './viewer-photos.ts';

export function GalleryPage({ gallery }: { gallery: Gallery }): ReactElement {
  const { url } = usePage();
  const shown = gallery.photos.map(({ file, alt, caption }, index) => ({
    image: file,
    alt: alt ?? `${gallery.title}, photo ${index + 1}`,
    caption,
  }));
  const photos = viewerPhotos(shown, url);
  return (
    <>
      <PageBanner
        title="Photos"
        subtitle={gallery.subtitle ?? gallery.title}
        back={{ label: 'All galleries', to: '/photos' }}
      />
      <Section>
        <div className="stack">
          <p className="eyebrow">
            <time dateTime={gallery.date}>{formatDate(gallery.date)}</time> · {countOf(photos.length, 'photo')}
          </p>
          <RichText text={gallery.info} />
        </div>
        {photos.length === 0 ? (
          <EmptyState icon={Images}>This gallery has no photos yet.</EmptyState>
        ) : (
          <Island name="gallery" props={{ photos }} />
        )}
      </Section>
    </>
  );
}
