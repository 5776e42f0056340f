import assert from 'node:assert/strict';
import { createHash, randomUUID } from 'node:crypto';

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
