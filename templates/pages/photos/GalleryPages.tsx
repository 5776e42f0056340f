import type { ReactElement } from 'react';
import { Images } from '../../../runtime/islands/icons/lucide.tsx';
import { useWords } from '../../../runtime/islands/language.ts';
import type { Gallery } from '../../collections/galleries.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { ByYear } from '../../components/ByYear.tsx';
import { Day } from '../../components/Day.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { Link } from '../../components/Link.tsx';
import { Photo, viewerPhotos } from '../../components/Photo.tsx';
import { PlainPage } from '../../components/PlainPage.tsx';
import { RichText } from '../../components/RichText.tsx';
import { Island } from '../../kit/Island.tsx';
import { usePage } from '../../page-context.ts';
import { galleryWords } from '../../words/gallery.ts';

const COVER_SIZES = '(min-width: 60rem) 18rem, (min-width: 40rem) 31vw, 38vw';

function GalleryCard({ gallery, first }: { gallery: Gallery; first: boolean }): ReactElement {
  const words = useWords(galleryWords);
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
        <p className="muted">{words.count(gallery.photos.length)}</p>
      </div>
    </li>
  );
}

export function GalleriesPage({ page }: { page: PageRecord }): ReactElement {
  const words = useWords(galleryWords);
  const { galleries } = usePage().content;
  const empty = <EmptyState icon={Images}>{words.noGalleries}</EmptyState>;
  return (
    <PlainPage title={page.title} subtitle={page.subtitle} lead={page.body}>
      <ByYear items={galleries} className="gallery-years" empty={empty}>
        {(ofYear) => (
          <ul className="gallery-cards plain-list">
            {ofYear.map((gallery) => (
              <GalleryCard key={gallery.slug} gallery={gallery} first={gallery === galleries[0]} />
            ))}
          </ul>
        )}
      </ByYear>
    </PlainPage>
  );
}

export function GalleryPage({ gallery }: { gallery: Gallery }): ReactElement {
  const words = useWords(galleryWords);
  const { url, language } = usePage();
  const shown = gallery.photos.map(({ file, alt, caption }, index) => ({
    image: file,
    alt: alt ?? words.numbered(gallery.title, index + 1),
    caption,
    french: gallery.french,
  }));
  const photos = viewerPhotos({ url, language }, shown);
  const back = { label: words.allGalleries, to: '/photos' };
  return (
    <PlainPage title={words.photos} subtitle={gallery.subtitle ?? gallery.title} back={back}>
      <div className="stack">
        <p className="eyebrow">
          <Day date={gallery.date} /> · {words.count(photos.length)}
        </p>
        <RichText text={gallery.info} />
      </div>
      {photos.length === 0 ? (
        <EmptyState icon={Images}>{words.noPhotos}</EmptyState>
      ) : (
        <Island name="gallery" props={{ photos }} />
      )}
    </PlainPage>
  );
}
