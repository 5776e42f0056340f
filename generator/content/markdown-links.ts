import type { Token } from 'markdown-it';
import { decodedAddress } from '../../runtime/shared/links/url.ts';
import { addressFault, hasScheme } from '../../templates/kit/addresses.ts';
import type { RichNode } from '../../templates/kit/assets.ts';
import { plainText } from '../../templates/kit/rich-text.ts';
import { isPictureName } from '../images/formats.ts';
import { EMBEDDED_PICTURE } from './limits.ts';
import type { FieldPlace, RecordContext } from './record-context.ts';

const EMAIL = /^[^\s@/:]+@[^\s@/:.]+(\.[^\s@/:.]+)+$/;

function namesFile(address: string): boolean {
  return !hasScheme(address) && !/^([/#]|www\.)|@/i.test(address) && /\.(?!com$|ca$|org$|net$)\w+$/i.test(address);
}

/** An address that stood bare in the text. `notes.md` could be a site in Moldova, but is a file's name, as is `a@2x.png`. */
function bareLink(to: string, children: RichNode[]): RichNode[] {
  const isMeant = /^(https?:|www\.)|@/i.test(plainText(children)) && /^(http|mailto)/i.test(to);
  const namesPicture = to.startsWith('mailto:') && isPictureName(to);
  return isMeant && !namesPicture && !addressFault(to) ? [{ kind: 'link', to, children }] : children;
}

export function readLink(token: Token, children: RichNode[], at: FieldPlace, context: RecordContext): RichNode[] {
  const typed = String(token.attrGet('href'));
  if (token.markup === 'linkify') return bareLink(typed, children);
  if (namesFile(typed)) {
    const file = context.download(decodedAddress(typed), at);
    return file ? [{ kind: 'download', file, children }] : children;
  }
  const to = EMAIL.test(typed)
    ? `mailto:${typed}`
    : typed.replace(/^https?:\/\/[^/ ]+\/.*/i, (url) => url.replaceAll(' ', '%20'));
  const fault = addressFault(to);
  if (fault) context.refuse(at, fault);
  else context.noteLink(to, at);
  return fault ? children : [{ kind: 'link', to, children }];
}

export function readPicture(token: Token, at: FieldPlace, context: RecordContext): RichNode[] {
  const address = String(token.attrGet('src'));
  if (hasScheme(address) || address.startsWith('/')) {
    const message = `The picture "${address}" is not a file beside this one.`;
    const hint = 'Put the picture beside this file and type just its name.';
    context.refuse(at, /^data:/i.test(address) ? EMBEDDED_PICTURE : { message, hint });
    return [];
  }
  const image = context.image(decodedAddress(address), at);
  return image ? [{ kind: 'image', image, alt: token.content }] : [];
}
