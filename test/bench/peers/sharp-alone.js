// The least that sharp must do for a folder of photos: decode each once, and write its three sizes.
import { mkdirSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import sharp from 'sharp';

const [from, to] = process.argv.slice(2);
sharp.concurrency(1);
sharp.cache(false);
mkdirSync(to, { recursive: true });
const queue = readdirSync(from, { recursive: true })
  .filter((name) => name.endsWith('.jpg'))
  .entries();

async function work() {
  for (const [index, name] of queue) {
    let pipeline = sharp(path.join(from, name), { autoOrient: true, ignoreIcc: true });
    for (const width of [1600, 800, 400]) {
      const { data, info } = await pipeline.resize({ width }).raw().toBuffer({ resolveWithObject: true });
      const pixels = () => sharp(data, { raw: { width: info.width, height: info.height, channels: info.channels } });
      await pixels()
        .webp({ quality: 75, effort: 2 })
        .toFile(path.join(to, `${index}-${width}.webp`));
      pipeline = pixels();
    }
  }
}

await Promise.all(Array.from({ length: availableParallelism() + 1 }, work));
