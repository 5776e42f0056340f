import { isSitePath } from '../../../runtime/shared/links/url.ts';
import { addressFault } from '../../kit/addresses.ts';
import { readAs, refuse } from '../../kit/reading.ts';
import { type Field, typedAs } from './basic.ts';

export function email(): Field<string> {
  return typedAs('email').transform((typed, context) => {
    const address = typed.replace(/^mailto:/i, '');
    if (/^[^\s@<>,;:"?]+@[^\s@<>,;:"?/.]+(\.[^\s@<>,;:"?/.]+)+$/.test(address)) return address;
    return refuse(context, `"${typed}" is not an e-mail address.`, 'Type one address, such as dana@example.com.');
  });
}

/** Kept as typed, extension included. */
export function phone(): Field<string> {
  return typedAs('phone').transform((typed, context) => {
    const digits = typed.replace(/\D/g, '').length;
    // A spreadsheet turns a long number into 1.41655E+10, and its last digits are gone.
    if (digits >= 10 && typed.length <= 60 && !/\dE\+\d/i.test(typed)) return typed;
    const hint = 'Type it with its area code, such as 416-555-0100 or 416-555-0100 ext. 12.';
    return refuse(context, `"${typed}" is not a whole phone number.`, hint);
  });
}

/** A firm's site, read as a whole address: `http://` is added when no scheme was typed. */
export function website(): Field<string> {
  return typedAs('website').transform((typed, context) => {
    const [, scheme = 'http://', host, rest = ''] =
      /^(https?:\/\/)?((?:[\p{L}\d-]+\.)+\p{L}{2,}(?::\d+)?)([/?#]\S*)?$/iu.exec(typed) ?? [];
    if (host) return (scheme + host).toLowerCase() + (rest === '/' ? '' : rest);
    return refuse(context, `"${typed}" is not a website address.`, 'Type it like www.example.com.');
  });
}

/** A page of this site (`/join`), a whole outside address, or a `mailto:` or `tel:` link. */
export function link(): Field<string> {
  return readAs(
    { as: 'link' },
    typedAs('link').transform((typed, context) => {
      const fault = addressFault(typed);
      return fault ? refuse(context, fault.message, fault.hint) : typed;
    }),
  );
}

/** A whole `https://` or `http://` address. */
export function outsideLink(): Field<string> {
  return typedAs('website').transform((typed, context) => {
    if (/^https?:\/\//i.test(typed) && !addressFault(typed)) return typed;
    const example = isSitePath(typed) || typed.includes(':') ? 'www.example.com' : typed;
    return refuse(context, `"${typed}" is not a whole web address.`, `Type it like https://${example}.`);
  });
}
