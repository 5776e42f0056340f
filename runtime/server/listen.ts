import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { StartupError } from './errors.ts';

export interface Address {
  port: number;
  host: string;
}

export interface Listener {
  /** Such as `http://127.0.0.1:3000`, with no slash at the end. */
  origin: string;
  /** Takes no more connections, and lets answers under way finish, for `graceMs` at most. */
  close(graceMs?: number): Promise<void>;
}

const GRACE_MS = 10_000;

/** Longer than a proxy keeps an idle connection, or it could send a request down one that is just closing. */
const KEEP_ALIVE_MS = 125_000;

/** Twice Node's own, for 25 MB of files on a slow phone. It must stay under `UNOWNED_LIFE`. */
const REQUEST_MS = 10 * 60 * 1000;

function explain(error: NodeJS.ErrnoException, { port, host }: Address): Error {
  const notHere = `"${host}" is not an address of this machine. Use --host 127.0.0.1, or --host 0.0.0.0 for all of them.`;
  const messages: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Stop the program that has it, or choose another with --port.`,
    EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
    EADDRNOTAVAIL: notHere,
    ENOTFOUND: notHere,
    EAI_AGAIN: notHere,
  };
  const message = messages[error.code ?? ''];
  return message ? new StartupError(message) : error;
}

function originOf(server: Server): string {
  const { address, family, port } = server.address() as AddressInfo;
  if (address === '0.0.0.0' || address === '::') return `http://localhost:${port}`;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}

async function drain(server: Server, graceMs: number): Promise<void> {
  // A connection that is busy now would otherwise be kept alive after its answer.
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}

export async function listen(app: RequestListener, address: Address): Promise<Listener> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: REQUEST_MS }, app);
  try {
    await once(server.listen(address.port, address.host), 'listening');
  } catch (error) {
    throw explain(error as NodeJS.ErrnoException, address);
  }
  return { origin: originOf(server), close: (graceMs = GRACE_MS) => drain(server, graceMs) };
}

/**
 * Closes once on Ctrl-C or a service manager's stop, after which the process ends by itself. Repeats are ignored,
 * since npm passes on a signal that its child has already had from the terminal.
 */
export function closeOnSignal(close: () => Promise<void>): void {
  const signalled = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  signalled.then(close);
}
