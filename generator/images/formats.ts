export const PICTURE_ENDINGS = [
  'jpg',
  'jpeg',
  'jfif',
  'png',
  'heic',
  'heif',
  'webp',
  'avif',
  'gif',
  'tif',
  'tiff',
  'svg',
];

export function isPictureName(name: string): boolean {
  return name.includes('.') && PICTURE_ENDINGS.includes(name.slice(name.lastIndexOf('.') + 1).toLowerCase());
}
