import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { filesUnder } from '../../generator/common/files.ts';
import { packageRoot } from '../../generator/common/package-root.ts';
import { listen } from '../../runtime/server/listen.ts';
import { closedWithFile } from '../support/leftovers.ts';

export const MESSAGE = { from_name: 'Dana Example', email: 'dana@example.com', message: 'Hello' };

/** Unlike fetch, it sends the path and headers as given, and neither follows nor decompresses. */
export async function ask(url, target, { method = 'GET', headers = {}, body, agent } = {}) {
  const { hostname, port } = new URL(url);
  const request = http.request({ hostname, port, path: target, method, headers, agent });
  const [response] = await once(request.end(body), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

/** The frozen site's settings with another `url`, more lines under `forms`, or more blocks. */
export function siteYaml({ url, forms = '', blocks = '' }) {
  const frozen = readFileSync(path.join(packageRoot, 'test/fixtures/site/site.yaml'), 'utf8');
  const settings = frozen.replace(/^url:.*/m, (line) => (url ? `url: ${url}` : line));
  return { 'site.yaml': `${settings.replace(/^forms:\n/m, `forms:\n  ${forms}\n`)}\n${blocks}\n` };
}

/** A build's public files. One picture of each format stands for the hundreds. */
export function publicFiles(outDir) {
  const files = filesUnder(outDir).filter((file) => !/^\.|\.(br|gz)$/.test(file));
  return [...new Map(files.map((file) => [file.startsWith('images/') ? path.extname(file) : file, file])).values()];
}

/** A port that is known before what answers on it exists, since a site is built knowing its addresses. */
export async function openHost() {
  const host = { answer: undefined, origin: '' };
  const listener = await listen((...call) => host.answer(...call), { port: 0, host: '127.0.0.1' });
  closedWithFile(() => listener.close(0));
  return Object.assign(host, { origin: listener.origin });
}

export function proxyTo(url) {
  return (request, response) => {
    const { method, headers } = request;
    const onward = http.request(new URL(request.url, url), { method, headers, agent: false }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    request.pipe(onward.on('error', () => response.destroy()));
  };
}

/** Stands in for `npm install`: only what the folder's package.json asks for can be imported from it. */
export function linkDependencies(packageFolder, modulesFolder = path.join(packageFolder, 'node_modules')) {
  const { dependencies } = JSON.parse(readFileSync(path.join(packageFolder, 'package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) {
    mkdirSync(path.dirname(path.join(modulesFolder, name)), { recursive: true });
    symlinkSync(path.join(packageRoot, 'node_modules', name), path.join(modulesFolder, name), 'junction');
  }
}
