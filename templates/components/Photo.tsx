import type { ReactElement } from 'react';
import type { Picture } from '../../runtime/shared/site/picture.ts';
import type { Image } from '../kit/assets.ts';
import { usePage } from '../page-context.ts';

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
