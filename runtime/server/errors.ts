/** A server cannot start. The message names the cause and the fix, so no stack trace is shown. */
export class StartupError extends Error {}

export function errorText(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
