import path from 'node:path';
import { closeOnSignal, listen } from '../../runtime/server/listen.ts';
import { site } from '../../templates/site.tsx';
import type { RunningAdmin } from '../admin/server/start.ts';
import { readEntry, saveEntry } from '../common/cache.ts';
import { runBuild } from './build.ts';
import { buildOptions, defineCommand, listenAddress, readBuildOptions, type SharedValues } from './command.ts';
import { keepServerCopies, command as serve, serveSite } from './serve.ts';

/** A browser keeps unsaved typing, and bookmarks, by address. A fixed port might be one that another site wants. */
async function earlierPortIfFree(portNote: string, host: string): Promise<number> {
  const port = Number(readEntry(portNote) ?? 0);
  const probe = await listen(() => {}, { port, host }).catch(() => undefined);
  await probe?.close(0);
  return probe ? port : 0;
}

/** On loopback whatever HOST says, since nothing here gives it HTTPS. The site does not depend on it. */
async function tryToStartAdmin(values: SharedValues, siteUrl: string): Promise<RunningAdmin | undefined> {
  try {
    const [{ startAdmin }, { adminOptions, announce }] = await Promise.all([
      import('../admin/server/start.ts'),
      import('./admin.ts'),
    ]);
    const settings = adminOptions({ ...values, port: '0', host: '127.0.0.1' });
    const portNote = path.join(settings.cacheDir, 'admin-port');
    const port = await earlierPortIfFree(portNote, settings.host);
    const running = await startAdmin(site, { ...settings, port, siteUrl });
    saveEntry(portNote, new URL(running.url).port);
    announce(running);
    return running;
  } catch (failure) {
    console.error(`The site is running without its admin. ${(failure as Error).message}`);
    return undefined;
  }
}

export const command = defineCommand({
  options: { ...buildOptions, ...serve.options },
  details: serve.details,
  async run(values) {
    // A mistyped port is reported now, not after the build.
    listenAddress(values);
    const status = await runBuild(readBuildOptions(values));
    if (status !== 0) return status;
    const admin = tryToStartAdmin(values, await serveSite(values));
    closeOnSignal(async () => (await admin)?.close());
    if (!(await admin)) keepServerCopies(values);
    return 0;
  },
});
