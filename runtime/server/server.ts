import path from 'node:path';
import type { RequestHandler } from 'express';
import express from 'express';
import { type BuiltSite, openBuiltSite } from './built-site.ts';
import { StartupError } from './errors.ts';
import { startFormService } from './forms/service.ts';
import { type Address, listen } from './listen.ts';
import { siteRouter } from './site-router.ts';
import { staticFiles } from './static.ts';

function healthCheck(site: BuiltSite): RequestHandler {
  return async (_request, response) => {
    const home = await site.open('/index.html').catch(() => undefined);
    await home?.close();
    response.set('Cache-Control', 'no-store');
    response.status(home ? 200 : 503).json({ status: home ? 'ok' : 'The built site cannot be read.' });
  };
}

interface ServerOptions extends Address {
  outDir: string;
  dataDir: string;
  env: NodeJS.ProcessEnv;
  log(message: string): void;
}

export interface RunningServer {
  /** The home page, base path included. */
  url: string;
  /** Finishes the answers under way, then closes the store. */
  close(): Promise<void>;
}

function refuseServedData(outDir: string, dataDir: string): void {
  if (!(path.resolve(dataDir) + path.sep).startsWith(path.resolve(outDir) + path.sep)) return;
  throw new StartupError(
    `The data folder ${dataDir} is inside the built site, where anyone could download it and the next build would delete it. Name another with --data.`,
  );
}

export async function startServer({ outDir, dataDir, port, host, env, log }: ServerOptions): Promise<RunningServer> {
  refuseServedData(outDir, dataDir);
  const site = openBuiltSite(outDir);
  const forms = await startFormService({ dataDir, env, readSiteFile: site.read, log });
  try {
    const app = express()
      .disable('x-powered-by')
      .get('/healthz', healthCheck(site))
      .use(siteRouter(site, [forms.router, staticFiles(site)], log));
    const listener = await listen(app, { port, host });
    return {
      url: listener.origin + site.hosting().base,
      async close(): Promise<void> {
        await listener.close();
        await forms.close();
      },
    };
  } catch (error) {
    await forms.close();
    throw error;
  }
}
