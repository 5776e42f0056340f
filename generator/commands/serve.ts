import { startServer } from '../../runtime/server/server.ts';
import { closeOnSignal } from '../../runtime/server/shutdown.ts';
import { defineCommand, type Values } from './command.ts';
import { dataDir, dataOption, listenAddress, listenOptions, outDir, outOption } from './options.ts';

const options = { ...outOption, ...listenOptions, ...dataOption };

/** Resolves to the site's address. */
export async function serveSite(values: Values<typeof options>): Promise<string> {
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

export const command = defineCommand({
  options,
  details: 'Mail and proxy settings come from the environment: SMTP_URL, MAIL_TO, MAIL_FROM, CLIENT_IP_HEADER.',
  run: (values) => serveSite(values).then(() => 0),
});
