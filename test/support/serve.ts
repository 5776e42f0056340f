import { after } from 'node:test';
import { startServer } from '../../runtime/server/server.ts';
import { tempDir } from './temp.ts';

const running = new Set();
after(() => Promise.all([...running].map((close) => close())));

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
  const close = async () => running.delete(close) && (await server.close());
  running.add(close);
  return { url: server.url, dataDir, logged, close };
}
