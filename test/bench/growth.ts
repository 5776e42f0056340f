// What a small change costs as the site grows. The photos are tiny, since no rebuild reads them.
import { rmSync } from 'node:fs';
import path from 'node:path';
import { commitContent } from '../support/git.ts';
import { makePhoto } from '../support/media.ts';
import { tempDir } from '../support/temp.ts';
import { timePublish, withAdminIn } from './admin.ts';
import { writeScaledContent } from './scaled-content.ts';
import { timeBuild, timeRebuild, timeWatchedRebuild } from './timing.ts';

async function timesAt(times, photo) {
  const cwd = tempDir();
  // Bytes after a JPEG's end make it a different file to the cache.
  const contentDir = writeScaledContent(path.join(cwd, 'content'), times, (n) =>
    Buffer.concat([photo, Buffer.from(String(n))]),
  );
  await timeBuild(contentDir);
  const taken = {
    'Rebuild in a new process': 1000 * (await timeRebuild(contentDir)),
    'build --watch': 1000 * (await timeWatchedRebuild(contentDir)),
  };
  commitContent(cwd);
  taken['Publish to the served page'] = await withAdminIn(cwd, timePublish);
  rmSync(cwd, { recursive: true });
  return taken;
}

export async function measure() {
  const photo = await makePhoto({ width: 1600, height: 16 });
  const [small, large] = [await timesAt(1, photo), await timesAt(10, photo)];
  return Object.keys(small).flatMap((name) => [
    { name, value: small[name], unit: 'ms' },
    { name: '  at ten times the content', value: large[name], unit: 'ms' },
    { name: '  which is', value: large[name] / small[name], unit: '× its own time' },
  ]);
}
