import { isSitePath } from '../../runtime/shared/links/url.ts';

export function hasScheme(address: string): boolean {
  return /^[a-z][a-z\d+.-]*:/i.test(address);
}

/** Not `URL.canParse`: the admin runs this too, and Safari 16 lacks it. */
function isUrl(address: string): boolean {
  try {
    return Boolean(new URL(address));
  } catch {
    return false;
  }
}

/** Why an address that staff typed cannot be a link, if it cannot. */
export function addressFault(address: string): { message: string; hint: string } | undefined {
  if (/^(mailto|tel):\S/i.test(address)) return undefined;
  if (hasScheme(address) && !/^https?:/i.test(address)) {
    return {
      message: `"${address}" is not allowed as a link.`,
      hint: 'A link starts with /, https://, mailto: or tel:.',
    };
  }
  if (/[\s\\]/.test(address)) {
    return {
      message: `"${address}" has a space or a backslash in it.`,
      hint: 'Copy the address again from the browser.',
    };
  }
  if (isSitePath(address) || address.startsWith('#')) return undefined;
  if (/^https?:\/\/[^/]/i.test(address) && isUrl(address)) return undefined;
  return {
    message: `"${address}" is not a whole address.`,
    hint: 'Start a page of this site with / (such as /join), and another site with https://.',
  };
}
