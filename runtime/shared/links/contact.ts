const NUMBER = /(?<!\d)(?:\+?1[\s.\-‐-―]*)?\(?(\d{3})\)?[\s./\-‐-―]*(\d{3})[\s.\-‐-―]*(\d{4})(?!\d)/;
const EXTENSION = /^[\s,;(-]*(?:ext(?:ension|n)?|ex|x|poste|#)[\s.:#]*(\d+)/i;
const OVERSEAS = /\+(?!1)[\d\s().-]+/;

/** The `tel:` address of the first number in what staff typed, such as "(416) 555-0100 ext. 12 or 416-555-0101". */
export function telHref(typed: string): string {
  // The "(0)" in "+44 (0)20 …" is dialled only from inside that country.
  const plain = typed.replace('(0)', '');
  const found = OVERSEAS.exec(plain) ?? NUMBER.exec(plain);
  if (!found) return `tel:${plain.replace(/\D/g, '')}`;
  const [whole, ...parts] = found;
  const number = parts.length > 0 ? `1${parts.join('')}` : whole.replace(/\D/g, '');
  const extension = EXTENSION.exec(plain.slice(found.index + whole.length))?.[1];
  return `tel:+${number}${extension ? `;ext=${extension}` : ''}`;
}

export function mailtoHref(address: string): string {
  return `mailto:${address.replace(/[%#&?]/g, encodeURIComponent)}`;
}

export function directionsHref(address: string): string {
  return `https://www.google.com/maps/dir/?api=1&destination=${encodeURIComponent(address)}&travelmode=driving`;
}

export function websiteLabel(website: string): string {
  return website.replace(/^https?:\/\//, '');
}
