import type { Photo } from '../../../runtime/islands/photos/photo.ts';
import { slugify } from '../../../runtime/shared/text/fold.ts';
import { pictureOf } from '../../components/Photo.tsx';
import type { Image } from '../../kit/assets.ts';

interface Shown {
  image: Image;
  alt: string;
  caption?: string | undefined;
}

/** A photo's id comes from its file's name, so that a shared link still shows it after others are added or moved. */
export function viewerPhotos(photos: readonly Shown[], url: (path: string) => string): Photo[] {
  const taken = new Set<string>();
  return photos.map(({ image, alt, caption }) => {
    const name = slugify(`photo ${image.source.replace(/^.*\/|\.\w+$/g, '')}`);
    let id = name;
    for (let copy = 2; taken.has(id); copy++) id = `${name}--${copy}`;
    taken.add(id);
    return { id, picture: pictureOf(image, url), alt, caption };
  });
}
