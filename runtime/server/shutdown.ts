/**
 * Closes once on Ctrl-C or a service manager's stop, after which the process ends by itself. Repeats are ignored,
 * since npm passes on a signal that its child has already had from the terminal.
 */
export function closeOnSignal(close: () => Promise<void>): void {
  const signalled = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  signalled.then(close);
}
