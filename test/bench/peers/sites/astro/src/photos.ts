import { getImage } from 'astro:assets';
import type { ImageMetadata } from 'astro';

const files = import.meta.glob<ImageMetadata>('../../content/galleries/*/*.jpg', { eager: true, import: 'default' });

export const photosOf = (id: string) =>
  Object.keys(files)
    .filter((file) => file.includes(`/${id}/`))
    .sort();

/** Attributes of the <img> for one photo. */
export async function responsive(file: string) {
  const image = await getImage({
    src: files[file],
    width: 1600,
    widths: [400, 800, 1600],
    format: 'webp',
    quality: 75,
  });
  const { width, height } = image.attributes;
  return { src: image.src, srcSet: image.srcSet.attribute, width, height };
}
