import { EventEmitter, once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { PATIENCE_MS } from './until.ts';

/**
 * A real SMTP server on loopback. Each message is as mailparser reads it, plus its envelope's `recipients`. To refuse
 * something, set a code in `refusals` under a sender's or recipient's address, `DATA` or `AUTH`. `hooks.beforeAnswer` is
 * awaited once a message is kept, and before its sender hears so.
 */
export async function startInbox(port = 0) {
  const [messages, refused, refusals, hooks] = [[], [], {}, {}];
  const verdict = (key) =>
    refusals[key] ? Object.assign(new Error(`Not taking ${key}`), { responseCode: refusals[key] }) : undefined;
  const arrivals = new EventEmitter();
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username }, _session, done) => done(verdict('AUTH'), { user: username }),
    onMailFrom: ({ address }, _session, done) => done(verdict(address)),
    onRcptTo: ({ address }, _session, done) => done(verdict(address)),
    async onData(stream, { envelope, id }, done) {
      // A message that is cut short is not kept.
      const parsed = await simpleParser(stream).catch(done);
      if (!parsed) return;
      const message = {
        ...parsed,
        recipients: envelope.rcptTo.map(({ address }) => address),
        connection: id,
      };
      (refusals.DATA ? refused : messages).push(message);
      await hooks.beforeAnswer?.(message);
      done(verdict('DATA'));
      arrivals.emit('message');
    },
  });
  // A sender that is killed resets its connection.
  server.on('error', () => {});
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const bound = server.server.address().port;
  return {
    url: `smtp://127.0.0.1:${bound}`,
    port: bound,
    messages,
    refused,
    refusals,
    hooks,
    dropConnections() {
      for (const connection of server.connections) connection.close();
    },
    async waitFor(count) {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      while (messages.length < count) {
        await once(arrivals, 'message', { signal }).catch(() => {
          throw new Error(`Only ${messages.length} of ${count} messages arrived.`);
        });
      }
      return messages;
    },
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
