import { startServer } from '../../runtime/server/server.ts';
import { closeOnSignal } from '../../runtime/server/shutdown.ts';
import { defineCommand } from './command.ts';
import { dataDir, dataOption, listenAddress, listenOptions, outDir, outOption } from './options.ts';

export const command = defineCommand({
  options: { ...outOption, ...listenOptions, ...dataOption },
  details: 'Mail and proxy settings come from the environment: SMTP_URL, MAIL_TO, MAIL_FROM, CLIENT_IP_HEADER.',
  async run(values) {
    const server = await startServer({
      outDir: outDir(values),
      dataDir: dataDir(values),
      ...listenAddress(values),
      env: process.env,
      log: console.error,
    });
    closeOnSignal(server.close);
    console.log(`Serving the site at ${server.url}`);
    return 0;
  },
});
