import { createApp } from './app.ts';
import { openBuiltSite } from './built-site.ts';
import { startFormService } from './forms/service.ts';
import { type Address, listen } from './listen.ts';

export interface ServerOptions extends Address {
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

export async function startServer({ outDir, dataDir, port, host, env, log }: ServerOptions): Promise<RunningServer> {
  const site = openBuiltSite(outDir);
  const forms = await startFormService({ dataDir, env, readSiteFile: site.read, log });
  try {
    const listener = await listen(createApp(site, forms.router, log), { port, host });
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
