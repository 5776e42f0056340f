export function isSitePath(address: string): boolean {
  return address.startsWith('/') && !address.startsWith('//');
}

/** The one place where the base path (such as `/` or `/eacc/`) is applied. */
export function withBase(base: string, address: string): string {
  return isSitePath(address) ? base + address.slice(1) : address;
}

/** Undoes percent-encoding. Text with a stray %, as in "100%.pdf", is taken as it is. */
export function decodedAddress(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** A redirect's target, with the query of the address that was asked for. */
export function withQuery(target: string, asked: string): string {
  const [, query] = /\?(.+)/.exec(asked) ?? [];
  return query ? target.replace(/^[^#]*/, (start) => `${start}${start.includes('?') ? '&' : '?'}${query}`) : target;
}
