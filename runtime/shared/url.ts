export function isSitePath(address: string): boolean {
  return address.startsWith('/') && !address.startsWith('//');
}

/** The one place where the base path (such as `/` or `/eacc/`) is applied. */
export function withBase(base: string, address: string): string {
  return isSitePath(address) ? base + address.slice(1) : address;
}
