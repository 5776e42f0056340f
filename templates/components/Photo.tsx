import type { ReactElement } from 'react';
import type { Picture, Photo as ViewerPhoto } from '../../runtime/islands/photos/photo.ts';
import { slugify } from '../../runtime/shared/text/fold.ts';
import type { Image } from '../kit/assets.ts';
import type { Translation } from '../kit/collection.ts';
import { type Page, usePage } from '../page-context.ts';

export function pictureOf({ variants, largest }: Image, url: (path: string) => string): Picture {
  return {
    src: url(largest.path),
    srcSet: variants.map(({ path, width }) => `${url(path)} ${width}w`).join(', '),
    width: largest.width,
    height: largest.height,
  };
}

interface PhotoProps {
  image: Image;
  alt: string;
  /** How wide it is drawn, so that the browser fetches no more than it needs. */
  sizes: string;
  className?: string;
  /** For a picture in the first view, which must not wait. */
  priority?: boolean;
}

export function Photo({ image, alt, sizes, className, priority }: PhotoProps): ReactElement {
  const { url } = usePage();
  return (
    <img
      loading={priority ? undefined : 'lazy'}
      fetchPriority={priority ? 'high' : undefined}
      sizes={sizes}
      {...pictureOf(image, url)}
      alt={alt}
      className={className}
    />
  );
}

interface Shown {
  image: Image;
  alt: string;
  caption?: string | undefined;
  /** Of the record that holds it. */
  french?: Translation | undefined;
}

/** A photo's id comes from its file's name, so that a shared link still shows it after others are added or moved. */
export function viewerPhotos(
  { url, language }: Pick<Page, 'url' | 'language'>,
  photos: readonly Shown[],
): ViewerPhoto[] {
  const taken = new Set<string>();
  return photos.map(({ image, alt, caption, french }) => {
    const name = slugify(`photo ${image.source.replace(/^.*\/|\.\w+$/g, '')}`);
    let id = name;
    for (let copy = 2; taken.has(id); copy++) id = `${name}--${copy}`;
    taken.add(id);
    const langOf = (text = ''): string | undefined =>
      language !== 'en' && french?.untranslated.includes(text) ? 'en' : undefined;
    return { id, picture: pictureOf(image, url), alt, caption, altLang: langOf(alt), captionLang: langOf(caption) };
  });
}
