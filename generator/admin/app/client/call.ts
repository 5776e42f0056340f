import useSWR, { mutate, type SWRConfiguration, type SWRResponse } from 'swr';
import type { Endpoint, InputOf, OutputOf, Refusal } from '../../api/endpoints.ts';

/** In words for staff. A status of 0 means that no answer came. */
export class CallError extends Error {
  readonly status: number;
  readonly refusal: Refusal;

  constructor(status: number, refusal: Refusal) {
    super(refusal.message);
    this.status = status;
    this.refusal = refusal;
  }
}

const UNREACHABLE = { message: 'The admin cannot be reached. Check your connection, then try again.' };

/** For when the server no longer knows who is asking. The answer brings up the sign-in dialog. */
export const askForSession = (): void => void mutate(['GET /api/session', {}]);

export function withQuery(path: string, input: object): string {
  const given = Object.entries(input).filter(([, value]) => value !== undefined && value !== false);
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/** For a request that `call` cannot make, such as one whose body is a file. */
export async function request<Output>(
  address: string,
  init: RequestInit,
  read = (response: Response): Promise<Output> => response.json(),
): Promise<Output> {
  const response = await fetch(address, init).catch(() => undefined);
  // While the admin restarts, a proxy answers for it with a page of its own.
  const body = await (response?.ok ? read(response) : response?.json())?.catch(() => undefined);
  if (!response || body === undefined) throw new CallError(0, UNREACHABLE);
  if (response.ok) return body;
  if (response.status === 401) askForSession();
  throw new CallError(response.status, body);
}

/** Throws a `CallError` unless the server agrees. */
export function call<Name extends Endpoint>(endpoint: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
  const [method, path = ''] = endpoint.split(' ');
  if (method === 'GET') return request(withQuery(path, input), {});
  return request(path, { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(input) });
}

/** The browser is done with a saved file's address long before this. */
const KEPT = 60_000;

async function fileIn(response: Response): Promise<File> {
  const [, name = 'download.csv'] = /filename="?([^";]+)/.exec(response.headers.get('content-disposition') ?? '') ?? [];
  return new File([await response.blob()], name, { type: 'text/csv' });
}

/** The file is saved only once all of it has come, so a cut connection never leaves a short list that looks whole. */
export async function download(address: string, init: RequestInit = {}): Promise<void> {
  const file = await request(address, init, fileIn);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT);
}

export type Query<Name extends Endpoint> = SWRResponse<OutputOf<Name>, CallError>;

/** Shows the last answer at once and asks again, as it also does when the window or the network comes back. */
export function useQuery<Name extends Endpoint>(
  endpoint: Name,
  input: InputOf<Name>,
  options?: SWRConfiguration,
): Query<Name> {
  return useSWR([endpoint, input], () => call(endpoint, input), { dedupingInterval: 0, ...options });
}

/** Asks again for everything on screen. Call it after a change. */
export async function refresh(): Promise<void> {
  await mutate(() => true);
}
