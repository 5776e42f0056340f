import useSWR, { mutate, type SWRConfiguration, type SWRResponse } from 'swr';
import type { Endpoint, InputOf, OutputOf } from '../../api/endpoints.ts';
import { type CallError, call } from './call.ts';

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
