import type { Metadata, Sharp, SharpOptions } from 'sharp';
import { isSrgbProfile, pngWithProfile } from './colour-profile.ts';
import { MAX_MEGAPIXELS } from './inspect.ts';
import { type Pixels, pixelsOf } from './pixels.ts';
import { loadSharp } from './sharp.ts';
import type { Size } from './sizes.ts';

/** sharp cannot decode an iPhone's HEVC. heic-decode can, and turns it upright, but drops its colour profile. */
async function resizedHeic(bytes: Buffer, { icc }: Metadata, size: Size): Promise<Sharp> {
  const [sharp, { default: decodeHeic }] = await Promise.all([loadSharp(), import('heic-decode')]);
  const { width, height, data } = await decodeHeic({ buffer: bytes });
  const resized = sharp(data, { raw: { width, height, channels: 4 } }).resize({ ...size, fit: 'fill' });
  return icc ? sharp(pngWithProfile(await resized.png({ compressionLevel: 0 }).toBuffer(), icc)) : resized;
}

/** Converting colour costs more than decoding, so it is skipped for sRGB, and otherwise done after the resize. */
async function resized(bytes: Buffer, size: Size, failOn: SharpOptions['failOn']): Promise<Sharp> {
  const sharp = await loadSharp();
  const options = { autoOrient: true, failOn, limitInputPixels: MAX_MEGAPIXELS * 1e6 };
  const metadata = await sharp(bytes, options).metadata();
  if (metadata.compression === 'hevc') return resizedHeic(bytes, metadata, size);

  const { space, icc, hasAlpha } = metadata;
  const ignoreIcc = space === 'srgb' && (!icc || isSrgbProfile(icc));
  const pipeline = sharp(bytes, { ...options, ignoreIcc }).resize({ ...size, fit: 'fill' });
  if (ignoreIcc || space !== 'srgb' || hasAlpha) return pipeline;
  return sharp(await pipeline.keepIccProfile().tiff({ compression: 'none' }).toBuffer());
}

async function decodeWith(bytes: Buffer, size: Size, failOn: SharpOptions['failOn']): Promise<Pixels> {
  return pixelsOf((await resized(bytes, size, failOn)).toColourspace('srgb'));
}

/** A picture as upright sRGB pixels of the given size, with no metadata left. Rejects if it is damaged. */
export async function decodePicture(bytes: Buffer, size: Size): Promise<Pixels> {
  try {
    return await decodeWith(bytes, size, 'warning');
  } catch (failure) {
    // Samsung phones write sound photos that raise this warning. Ignoring every warning would let damage through.
    if (String(failure).includes('Invalid SOS parameters')) return decodeWith(bytes, size, 'error');
    throw failure;
  }
}
