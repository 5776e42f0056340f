// Who has stopped general messages to members. Only a hash of the address is kept, and it outlasts erasure, since the
// firm's listing may still hold the address.
import { KEYS } from './collections.ts';
import { type Collection, type Documents, find, type Reader } from './documents.ts';

const OPT_OUTS: Collection<{ id: string; at: number }> = {
  name: 'opt-outs',
  idOf: ({ id }) => id,
  keysOf: ({ at }) => ({ all: at }),
};

const idFor = (address: string): string => KEYS.address('opt-out', address);

export async function hasOptedOut(read: Reader, address: string): Promise<boolean> {
  return (await read.get(OPT_OUTS, idFor(address))) !== undefined;
}

/** `hasOptedOut` for many addresses, with one query. */
export async function readOptOuts(read: Reader): Promise<(address: string) => boolean> {
  const ids = new Set((await find(read, OPT_OUTS, 'all')).map(({ id }) => id));
  return (address) => ids.has(idFor(address));
}

export function setOptOut(documents: Documents, address: string, isOut: boolean, at: number): Promise<void> {
  const id = idFor(address);
  return documents.transact(async (_, write) => (isOut ? write.put(OPT_OUTS, { id, at }) : write.delete(OPT_OUTS, id)));
}
