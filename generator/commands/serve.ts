import { closeOnSignal } from '../../runtime/server/listen.ts';
import { startServer } from '../../runtime/server/server.ts';
import { keepDailyCopies } from '../backup/daily.ts';
import { dataDir, defineCommand, listenAddress, outDir, type SharedValues, shared } from './command.ts';

/** Resolves to the site's address. */
export async function serveSite(values: SharedValues): Promise<string> {
  const server = await startServer({
    outDir: outDir(values),
    dataDir: dataDir(values),
    ...listenAddress(values),
    env: process.env,
    log: console.error,
  });
  closeOnSignal(server.close);
  console.log(`Serving the site at ${server.url}`);
  return server.url;
}

/** For a site whose admin is not running. It leaves the copies to one that is. */
export function keepServerCopies(values: SharedValues): void {
  const settings = { dataDir: dataDir(values), publicDirs: [outDir(values)], env: process.env, log: console.error };
  closeOnSignal(keepDailyCopies({ keeper: 'server', ...settings }).close);
}

export const command = defineCommand({
  options: shared('out', 'port', 'host', 'data'),
  details: 'From the environment: SMTP_URL, MAIL_TO, MAIL_FROM, CLIENT_IP_HEADER, BACKUP_DIR.',
  async run(values) {
    await serveSite(values);
    keepServerCopies(values);
  },
});
