import { EventEmitter, once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback. Each message is as mailparser reads it, plus its envelope's `recipients`. */
export async function startInbox(port = 0) {
  const messages = [];
  const arrivals = new EventEmitter();
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    async onData(stream, { envelope }, done) {
      messages.push({ ...(await simpleParser(stream)), recipients: envelope.rcptTo.map(({ address }) => address) });
      done();
      arrivals.emit('message');
    },
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const bound = server.server.address().port;
  return {
    url: `smtp://127.0.0.1:${bound}`,
    port: bound,
    messages,
    async waitFor(count) {
      while (messages.length < count) await once(arrivals, 'message');
      return messages;
    },
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
