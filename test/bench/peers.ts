// This project beside Astro, Eleventy, Hugo and sharp alone. The machine's speed drifts, so the tools take turns.
import { cpSync, readFileSync } from 'node:fs';
import { writeFiles } from '../support/temp.ts';
import { timePreview, timePublish, withAdmin } from './admin.ts';
import { installPeers } from './peers/install.ts';
import { phonePhotos } from './peers/photos.ts';
import { BILINGUAL, CONTENT, TOOLS, timeCold, timeTool } from './peers/tools.ts';
import { timeSaves } from './preview.ts';
import { minutesFiles, PHOTOS, setLanguages, writeScaledContent } from './scaled-content.ts';
import { median, timeWatchedRebuild } from './timing.ts';

const REBUILDS = 7;

const row = (name, value, unit) => ({ name, value, unit });

function coldRows() {
  const [french, ours, sharp, eleventy, astro] = ['french', 'ours', 'sharp', 'eleventy', 'astro'].map((name) =>
    timeCold(TOOLS[name]),
  );
  return [
    row('Cold build', ours.seconds, 's'),
    row('  against sharp alone', ours.seconds / sharp.seconds, '× its time'),
    row('  against Eleventy', eleventy.seconds / ours.seconds, '× its speed'),
    row('  against Astro', astro.seconds / ours.seconds, '× its speed'),
    row('  with French on', french.seconds / ours.seconds, '× its time'),
    row('Its peak memory', ours.mebibytes, 'MiB'),
    row('  against Eleventy', ours.mebibytes / eleventy.mebibytes, '× its memory'),
  ];
}

/** By tool, the median seconds after one more minutes file. */
function timeRebuilds() {
  const times = { ours: [], oursDirectly: [], french: [], eleventy: [], astro: [], hugo: [] };
  // Hugo's cold build takes minutes and is compared with nothing, so its cache is kept between runs.
  timeTool(TOOLS.hugo);
  cpSync(TOOLS.ours.cache, TOOLS.oursDirectly.cache, { recursive: true });
  timeTool(TOOLS.oursDirectly);
  for (let day = 1; day <= REBUILDS; day++) {
    for (const folder of [CONTENT, BILINGUAL]) writeFiles(folder, minutesFiles(`2025-07-0${day}`));
    for (const [name, taken] of Object.entries(times)) taken.push(timeTool(TOOLS[name]).seconds);
  }
  return Object.fromEntries(Object.entries(times).map(([name, taken]) => [name, median(taken)]));
}

export async function measure() {
  installPeers();
  const photos = await phonePhotos(PHOTOS);
  for (const folder of [CONTENT, BILINGUAL]) writeScaledContent(folder, 1, (n) => readFileSync(photos[n]));
  setLanguages(BILINGUAL, ['en', 'fr']);
  const cold = coldRows();
  const { ours, oursDirectly, french, eleventy, astro, hugo } = timeRebuilds();
  const besideHugo = (name, seconds) => [row(name, seconds, 's'), row('  against Hugo', seconds / hugo, '× its time')];
  const cache = TOOLS.ours.cache;
  return [
    ...cold,
    row('Rebuild in a new process, through npm', ours, 's'),
    row('  against Eleventy', eleventy / ours, '× its speed'),
    row('  against Astro', astro / ours, '× its speed'),
    row('  with French on', french / ours, '× its time'),
    row('The same, started directly as the peers are', oursDirectly, 's'),
    row('  against Eleventy', eleventy / oursDirectly, '× its speed'),
    row('  against Astro', astro / oursDirectly, '× its speed'),
    row('Hugo’s rebuild, in a new process (ours below are running ones)', hugo, 's'),
    ...besideHugo('build --watch, from a new minutes file to dist/', await timeWatchedRebuild(CONTENT, cache)),
    ...besideHugo('Dev server, from a save to the painted page', (await timeSaves(CONTENT, cache)).painted / 1000),
    ...(await withAdmin(async (running) => [
      ...besideHugo('Admin, from Publish to the served page', (await timePublish(running)) / 1000),
      ...besideHugo('Admin, from a saved edit to the painted preview', (await timePreview(running)) / 1000),
    ])),
  ];
}
