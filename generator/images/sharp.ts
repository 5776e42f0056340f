import type sharp from 'sharp';

/** Loaded on demand: a rebuild with no new photo never needs it. */
export async function loadSharp(): Promise<typeof sharp> {
  const { default: library } = await import('sharp');
  // One job per core beats several threads per job, and no picture is opened twice.
  library.concurrency(1);
  library.cache(false);
  return library;
}
