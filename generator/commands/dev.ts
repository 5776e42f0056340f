import { closeOnSignal } from '../../runtime/server/listen.ts';
import { startDevServer } from '../dev/server.tsx';
import { dataDir, defineCommand, listenAddress, readBuildOptions, shared, today } from './command.ts';

export const command = defineCommand({
  options: shared('content', 'port', 'host', 'data', 'cache', 'today'),
  async run(values) {
    const options = readBuildOptions({ ...values, drafts: true });
    const server = await startDevServer({
      ...listenAddress(values),
      dataDir: dataDir(values),
      planOptions: () => ({ ...options, today: today(values) }),
      log: console.error,
    });
    closeOnSignal(server.close);
    console.log(`Previewing at ${server.url}\nMail from the forms is shown at ${server.url}.dev/inbox`);
  },
});
