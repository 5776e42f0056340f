import path from 'node:path';
import { closeOnSignal } from '../../runtime/server/listen.ts';
import { site } from '../../templates/site.tsx';
import type { AdminOptions } from '../admin/server/checkout.ts';
import { invite } from '../admin/server/people/accounts.ts';
import { type RunningAdmin, startAdmin } from '../admin/server/start.ts';
import { UsageError } from '../common/errors.ts';
import {
  buildOptions,
  dataDir,
  defineCommand,
  listenAddress,
  readBuildOptions,
  today,
  type Values,
} from './command.ts';

const options = {
  ...buildOptions,
  data: { value: 'DIR', help: 'Where accounts and submissions are stored (default: $DATA_DIR, or data)' },
  // PORT and HOST are the public server's, and both read one file of settings.
  port: { value: 'N', help: 'The port (default: $ADMIN_PORT, or 3001; 0 picks a free one)' },
  host: { value: 'ADDRESS', help: 'The address to listen on (default: 127.0.0.1)' },
  push: { value: 'REMOTE', help: 'Pull from and push to this git remote' },
  live: { help: 'With --push: visitors are served from --out, so a change is live before it is pushed' },
  owner: { help: 'With invite: make the person an owner' },
} as const;

/** Reads an address from the environment. */
function addressIn(name: string, example: string): URL | undefined {
  const typed = process.env[name]?.trim();
  if (!typed) return undefined;
  if (/^https?:\/\//.test(typed) && URL.canParse(typed)) return new URL(typed.replace(/\/*$/, '/'));
  throw new UsageError(`${name} is "${typed}". Set it like ${example}`);
}

export function adminOptions(values: Values<typeof options>): AdminOptions {
  const { port = process.env.ADMIN_PORT || '3001', host = '127.0.0.1', push, live = false } = values;
  return {
    ...readBuildOptions(values),
    ...listenAddress({ port, host }),
    today: () => today(values),
    dataDir: dataDir(values),
    push,
    live,
    dailyCopies: true,
    log: console.error,
  };
}

export function announce({ url, setupUrl }: RunningAdmin): void {
  console.log(setupUrl ? `Make the admin’s first account at ${setupUrl}` : `The admin is at ${url}`);
}

export const command = defineCommand({
  operands: '[invite EMAIL]',
  options,
  details:
    '"invite" adds a person, and prints a one-time sign-in code. It is also the way back in when mail is down.\n' +
    'From the environment: ADMIN_URL (its address behind a proxy), SITE_URL, SMTP_URL, MAIL_FROM, BACKUP_DIR.',
  async run(values, [action, email, ...rest]) {
    if (action === 'invite' && email && rest.length === 0) {
      const folder = dataDir(values);
      const { person, code, minutes } = await invite(folder, email, values.owner ?? false);
      console.log(`${person.email} is an ${person.role} of the admin whose data is in ${path.relative('.', folder)}.`);
      console.log(`Their sign-in code is ${code}. It works once, within ${minutes} minutes.`);
      return;
    }
    if (action !== undefined || values.owner)
      throw new UsageError('To add a person, type: admin invite EMAIL [--owner]');
    const publicUrl = addressIn('ADMIN_URL', 'https://admin.example.com');
    if (publicUrl && publicUrl.pathname !== '/') {
      throw new UsageError(
        'ADMIN_URL has a path, but the admin needs a name of its own, like https://admin.example.com',
      );
    }
    const siteUrl = addressIn('SITE_URL', 'https://www.example.com')?.href;
    const running = await startAdmin(site, { ...adminOptions(values), publicUrl, siteUrl });
    closeOnSignal(running.close);
    announce(running);
  },
});
