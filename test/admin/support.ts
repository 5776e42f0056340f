import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { after } from 'node:test';
import { startAdmin } from '../../generator/admin/server/start.ts';
import { startServer } from '../../runtime/server/server.ts';
import { site as eaccSite } from '../../templates/site.tsx';
import { buildOptions, buildSite, makeContent, TODAY, writeFiles } from '../support/site.ts';

const running = new Set();
after(() => Promise.all([...running].map((close) => close())));

/** Runs git in a folder, as somebody who commits by hand. */
export function gitIn(cwd) {
  const identity = ['-c', 'user.name=Harper Hand', '-c', 'user.email=harper@example.com', '-c', 'commit.gpgsign=false'];
  const git = (...args) => String(execFileSync('git', [...identity, ...args], { cwd, stdio: 'pipe' })).trimEnd();
  /** `files` are from the content folder, as `writeFiles` takes them. */
  git.commit = (files, subject = 'Edit by hand') => {
    writeFiles(path.join(cwd, 'content'), files);
    git('add', '--all');
    git('commit', '-m', subject);
  };
  return git;
}

/** A repository whose one commit holds `makeContent(files, { from })`, or the content folder given. */
export function makeRepository({ files, from, contentDir = makeContent(files, { from }) } = {}) {
  const root = path.dirname(contentDir);
  const git = gitIn(root);
  git('init', '--initial-branch=main');
  writeFiles(root, { '.gitignore': '/dist/\n/.dist.*\n/data/\n' });
  git.commit({}, 'Add the content');
  return { root, contentDir, git, read: (file) => readFileSync(path.join(contentDir, file), 'utf8') };
}

/** One browser's worth of requests to the admin at `url`, which keeps its cookies. */
export function clientOf(url) {
  const jar = new Map();

  async function send(address, { headers, ...init } = {}) {
    const cookie = [...jar].map(([name, value]) => `${name}=${value}`).join('; ');
    const response = await fetch(new URL(address, url), { ...init, headers: { cookie, ...headers } });
    for (const line of response.headers.getSetCookie()) jar.set(...line.match(/^([^=]+)=([^;]*)/).slice(1));
    return response;
  }

  /** Resolves to `{ status, body }`, whatever the status. `name` is an endpoint's, such as "GET /api/home". */
  async function attempt(name, input = {}, headers = {}) {
    const [method, address] = name.split(' ');
    const response = await (method === 'GET'
      ? send(`${address}?${new URLSearchParams(input)}`, { headers })
      : send(address, {
          method,
          body: JSON.stringify(input),
          headers: { 'content-type': 'application/json', ...headers },
        }));
    return { status: response.status, body: await response.json() };
  }

  async function call(name, input) {
    const { status, body } = await attempt(name, input);
    assert.equal(status, 200, `${name}: ${body.message}`);
    return body;
  }

  /** Resolves to `{ status, body }`. */
  async function upload(name, bytes, hash = createHash('sha256').update(bytes).digest('hex')) {
    const response = await send(`/api/uploads?${new URLSearchParams({ hash, name })}`, { method: 'PUT', body: bytes });
    return { status: response.status, body: await response.json() };
  }

  /** Opens a record and saves `values` over those it has, as the form would. `rest` is the rest of the `Edit`. */
  async function save(key, values, rest = {}) {
    const { published, work, summary } = await call('GET /api/record', { key });
    const start = work?.edit ?? { values: published?.values, group: summary.group, files: {} };
    const edit = { ...start, values: { ...start.values, ...values }, ...rest };
    return call('PUT /api/work', { key, base: work ? work.base : published, edit, revision: work?.revision ?? 0 });
  }

  async function publish(key, values, rest) {
    await save(key, values, rest);
    const result = await call('POST /api/publish', { key });
    assert.equal(result.outcome, 'published', JSON.stringify(result));
    return result;
  }

  /** For Playwright's `context.addCookies`. */
  const cookies = () => [...jar].map(([name, value]) => ({ name, value, url }));

  return { send, attempt, call, upload, save, publish, cookies };
}

export const newKey = (collection) => `new:${collection}:${randomUUID()}`;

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
  const close = async () => running.delete(close) && (await Promise.all([started.close(), server?.close()]));
  running.add(close);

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
