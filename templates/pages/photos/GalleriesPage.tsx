import type { ReactElement } from 'react';
import { Images } from '../../../runtime/islands/icons/lucide.tsx';
import { countOf } from '../../../runtime/shared/text/count.ts';
import type { Gallery } from '../../collections/galleries.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { ByYear } from '../../components/ByYear.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { Link } from '../../components/Link.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { Photo } from '../../components/Photo.tsx';
import { RichText } from '../../components/RichText.tsx';
import { Section } from '../../components/Section.tsx';
import { usePage } from '../../page-context.ts';

const COVER_SIZES = '(min-width: 60rem) 18rem, (min-width: 40rem) 31vw, 38vw';

function GalleryCard({ gallery, first }: { gallery: Gallery; first: boolean }): ReactElement {
  const cover = gallery.cover ?? gallery.photos[0]?.file;
  return (
    <li className="card gallery-card">
      <div className="gallery-cover">
        {cover ? <Photo image={cover} alt="" sizes={COVER_SIZES} priority={first} /> : <Images />}
      </div>
      <div className="gallery-words">
        <h3>
          <Link to={`/photos/${gallery.slug}`} className="card-link">
            {gallery.title}
          </Link>
        </h3>
        <p className="muted">{countOf(gallery.photos.length, 'photo')}</p>
      </div>
    </li>
  );
}

export function GalleriesPage({ page }: { page: PageRecord }): ReactElement {
  const { galleries } = usePage().content;
  return (
    <>
      <PageBanner title={page.title} subtitle={page.subtitle} />
      <Section>
        <RichText text={page.body} className="lead" />
        {galleries.length === 0 ? (
          <EmptyState icon={Images}>There are no galleries yet.</EmptyState>
        ) : (
          <ByYear items={galleries} className="gallery-years">
            {(ofYear) => (
              <ul className="gallery-cards plain-list">
                {ofYear.map((gallery) => (
                  <GalleryCard key={gallery.slug} gallery={gallery} first={gallery === galleries[0]} />
                ))}
              </ul>
            )}
          </ByYear>
        )}
      </Section>
    </>
  );
}
