import { cpSync } from 'node:fs';
import path from 'node:path';
import { copyOfContent } from './real-site.ts';
import { timeBuild, timeRebuild } from './timing.ts';

export async function measure() {
  const contentDir = copyOfContent();
  const cold = await timeBuild(contentDir);
  const rebuild = await timeRebuild(contentDir);

  const clone = copyOfContent();
  cpSync(path.join(contentDir, '../.cache'), path.join(clone, '../.cache'), { recursive: true });
  const cloned = await timeBuild(clone);
  return [
    { name: `Cold build of content/ (${cold.photos} pictures)`, value: cold.seconds, unit: 's' },
    { name: 'Its peak memory', value: cold.mebibytes, unit: 'MiB' },
    { name: 'Rebuild after one minutes file', value: rebuild, unit: 's' },
    { name: 'Fresh clone with the cache kept', value: cloned.seconds, unit: 's' },
    { name: 'Pictures encoded again in it', value: cloned.resized, unit: '' },
  ];
}
