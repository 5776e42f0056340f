import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { startCli } from '../support/cli.ts';

/** `eacc-site serve` in a process of its own, with the rate limit out of the way and no mail unless `mail` sets it. */
export async function startServerProcess(outDir, dataDir, mail = {}) {
  const env = { FORM_STORE: 'sqlite', SMTP_URL: '', RATE_LIMIT: '1000000', RATE_LIMIT_TOTAL: '', ...mail };
  const args = ['serve', '--out', outDir, '--data', dataDir, '--host', '127.0.0.1', '--port', '0'];
  const { child, finished, waitFor } = startCli(args, { env });
  const [url] = await waitFor(/http:\/\/127\.0\.0\.1:\d+\//);
  return {
    url,
    pid: child.pid,
    signal: (name) => child.kill(name),
    kill() {
      child.kill('SIGKILL');
      return finished;
    },
  };
}

/**
 * Posts a contact message for each id, 16 at a time, until they are done or the server goes away.
 * Resolves to the ids that it acknowledged. (`fetch` would cost the sender more than the server spends.)
 */
export async function postStream(url, ids, onAcknowledged = () => {}) {
  const agent = new Agent({ keepAlive: true });
  const waiting = [...ids];
  const acknowledged = [];
  const post = (id) =>
    new Promise((resolve, reject) => {
      request(`${url}emailMessage`, { method: 'POST', agent }, (response) => resolve(json(response)))
        .on('error', reject)
        .end(JSON.stringify({ id, from_name: 'Dana Example', email: 'dana@example.com', message: `Message ${id}` }));
    });
  const sender = async () => {
    for (let id = waiting.shift(); id; id = waiting.shift()) {
      if ((await post(id)).ok) onAcknowledged(acknowledged.push(id));
    }
  };
  await Promise.allSettled(Array.from({ length: 16 }, sender));
  agent.destroy();
  return acknowledged;
}
