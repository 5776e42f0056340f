import { readFileSync } from 'node:fs';
import path from 'node:path';
import { startAdmin } from '../../generator/admin/server/start.ts';
import { startServer } from '../../runtime/server/server.ts';
import { site as eaccSite } from '../../templates/site.tsx';
import { commitContent, gitIn } from '../support/git.ts';
import { closedWithFile } from '../support/leftovers.ts';
import { buildOptions, buildSite, makeContent, TODAY } from '../support/site.ts';
import { clientOf, newKey } from './client.ts';

export { clientOf, gitIn, newKey };

/** A repository whose one commit holds `makeContent(files, { from })`, or the content folder given. */
export function makeRepository({ files, from, contentDir = makeContent(files, { from }) } = {}) {
  const root = path.dirname(contentDir);
  const git = commitContent(root);
  return { root, contentDir, git, read: (file) => readFileSync(path.join(contentDir, file), 'utf8') };
}

/**
 * An admin in this process, until it is closed or the test file ends. With `serve`, the built site is served too, with
 * the same data folder. Other settings are `AdminOptions`. To restart one, close it and pass its `repository`.
 */
export async function startTestAdmin({
  files,
  from,
  repository = makeRepository({ files, from }),
  site = eaccSite,
  serve = false,
  ...overrides
} = {}) {
  const logged = [];
  const options = {
    ...buildOptions(repository.contentDir),
    today: () => TODAY,
    dataDir: path.join(repository.root, 'data'),
    port: 0,
    host: '127.0.0.1',
    live: false,
    log: (line) => logged.push(line),
    ...overrides,
  };
  if (serve) await buildSite({ contentDir: repository.contentDir, today: options.today() });
  const server = serve ? await startServer(options) : undefined;
  const started = await startAdmin(site, { siteUrl: server?.url, ...options });
  const close = closedWithFile(() => Promise.all([started.close(), server?.close()]));

  /** A client that is signed in as "Olive Owner" or "Eddie Editor", or whoever is named. */
  async function signIn(role = 'owner', name = role === 'owner' ? 'Olive Owner' : 'Eddie Editor') {
    const { accounts } = started.admin;
    const person = accounts.add({ name, role, email: `${name.split(' ')[0]}@example.com` });
    const client = clientOf(started.url);
    await client.call('POST /api/session', { email: person.email, code: await accounts.codeFor(person.email) });
    return { ...client, person };
  }

  /** A page of the built site, by its address. */
  const built = (address) =>
    readFileSync(path.join(options.outDir, address, path.extname(address) ? '' : 'index.html'), 'utf8');

  return { ...started, ...repository, repository, options, siteUrl: server?.url, logged, signIn, built, close };
}
