const WAIT_MS = 30_000;

export async function fetchOrFail(href: string): Promise<Response> {
  const response = await fetch(href, { signal: AbortSignal.timeout(WAIT_MS) });
  if (!response.ok) throw new Error(`${href} answered ${response.status}.`);
  return response;
}
