import readExif from 'exif-reader';
import { loadSharp } from './sharp.ts';

export interface CameraFacts {
  /** YYYY-MM-DD, by the camera's own clock. */
  day: string | undefined;
  hasLocation: boolean;
}

function parsedExif(exif: Buffer | undefined): ReturnType<typeof readExif> | undefined {
  try {
    return exif && readExif(exif);
  } catch {
    return undefined;
  }
}

/** What a camera noted in a picture. A picture that cannot be opened has nothing to tell. */
export async function cameraFacts(file: string): Promise<CameraFacts> {
  const sharp = await loadSharp();
  const metadata = await sharp(file, { limitInputPixels: false, failOn: 'none' })
    .metadata()
    .catch(() => undefined);
  const exif = parsedExif(metadata?.exif);
  // The reader labels the camera's local time as UTC, so the UTC day is the local one.
  const taken = exif?.Photo?.DateTimeOriginal;
  return {
    day: taken instanceof Date && taken.getUTCFullYear() > 1980 ? taken.toISOString().slice(0, 10) : undefined,
    // With location switched off, some phones still write the fields, as zeros.
    hasLocation: Boolean([exif?.GPSInfo?.GPSLatitude].flat().some(Boolean) || metadata?.xmp?.includes('GPSLatitude')),
  };
}
