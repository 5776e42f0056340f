// Several test files share a process, so that modules are loaded and Chromium is started once for them all.
import { describe } from 'node:test';
import { holdBrowser } from './browser.ts';
import { closeLeftovers } from './leftovers.ts';

/** Runs each file as a suite, one after another. `files` maps a file's name to a function that imports it. */
export async function runBatch(files) {
  const env = { ...process.env };
  const releaseBrowser = holdBrowser();
  for (const [name, load] of Object.entries(files)) {
    await describe(name, load);
    await closeLeftovers();
    for (const variable of Object.keys(process.env)) if (!(variable in env)) delete process.env[variable];
    Object.assign(process.env, env);
  }
  await releaseBrowser();
}
