import { startServer } from '../../runtime/server/server.ts';
import { closedWithFile } from './leftovers.ts';
import { tempDir } from './temp.ts';

/** The production server on a free port, until it is closed or the test file ends. `url` ends with the base path. */
export async function serveSite(outDir, env = {}, port = 0) {
  const dataDir = tempDir();
  const logged = [];
  const server = await startServer({
    outDir,
    dataDir,
    port,
    host: '127.0.0.1',
    env,
    log: (line) => logged.push(line),
  });
  return { url: server.url, dataDir, logged, close: closedWithFile(() => server.close()) };
}
