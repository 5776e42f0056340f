import type { Raw, Sharp } from 'sharp';
import { loadSharp } from './sharp.ts';

/** A decoded picture. Kept as bytes, because cloning a sharp pipeline copies its whole input. */
export interface Pixels {
  data: Buffer;
  raw: Raw;
}

export async function pixelsOf(pipeline: Sharp): Promise<Pixels> {
  const { data, info } = await pipeline.raw().toBuffer({ resolveWithObject: true });
  return { data, raw: { width: info.width, height: info.height, channels: info.channels } };
}

export async function pipelineOf({ data, raw }: Pixels): Promise<Sharp> {
  return (await loadSharp())(data, { raw });
}
