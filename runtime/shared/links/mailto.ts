export function mailtoHref(address: string): string {
  return `mailto:${address.replace(/[%#&?]/g, encodeURIComponent)}`;
}
