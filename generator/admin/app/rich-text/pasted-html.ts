// Turns what Word, Google Docs or a web page puts on the clipboard into plain HTML that means the same.
import { addressFault } from '../../../../templates/kit/addresses.ts';
import { rebuildLists } from './pasted-lists.ts';
import { filesBehind } from './pasted-pictures.ts';
import { simplifyTables, unwrap } from './pasted-tables.ts';

/** Tracked deletions, reviewers' comments and hidden text, none of which the author means to publish. */
const PRIVATE = 'style, script, del[datetime], .msoDel, .MsoCommentReference, .msocomanchor, [hidden]';
const HIDDEN_STYLE = /display:\s*none|mso-hide:\s*all|mso-element:\s*comment/i;

const [PLAIN, RAISED, LOWERED] = ['0123456789+-', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻', '₀₁₂₃₄₅₆₇₈₉₊₋'];
/** What letters stand for in Word's Symbol font. Read as they are, "µg" would become "mg". */
const SYMBOLS: Record<string, string> = { m: 'µ', a: 'α', b: 'β', g: 'γ', D: 'Δ', W: 'Ω', '£': '≤', '³': '≥' };

function styleOf(element: Element): string {
  return element.getAttribute('style') ?? '';
}

function renamed(element: Element, tag: string): HTMLElement {
  const other = element.ownerDocument.createElement(tag);
  other.append(...element.childNodes);
  element.replaceWith(other);
  return other;
}

/** Written as plain digits, 10⁶ would become 106. */
function keepSigns(root: HTMLElement): void {
  for (const element of root.querySelectorAll('sup:not([data-footnote]), sub, span')) {
    const text = element.textContent;
    const isRaised = element.tagName === 'SUP' || /vertical-align:\s*super/.test(styleOf(element));
    const isLowered = element.tagName === 'SUB' || /vertical-align:\s*sub/.test(styleOf(element));
    const signs = isRaised ? RAISED : LOWERED;
    if (element.querySelector('[data-footnote]')) continue;
    if (isRaised || isLowered)
      element.textContent = text.replace(/[\d+-]/g, (sign) => signs.charAt(PLAIN.indexOf(sign)));
    else if (/(^|;)\s*font-family:\s*["']?Symbol/.test(styleOf(element))) {
      element.textContent = text.replace(/./g, (letter) => SYMBOLS[letter] ?? letter);
    }
  }
}

function keepFootnotes(root: HTMLElement, freeLabel: () => string): void {
  for (const link of root.querySelectorAll('a[href*="#_ftn"], a[href*="#_edn"]')) {
    const [, id] = /#_((?:ftn|edn)\d+)$/.exec(link.getAttribute('href') ?? '') ?? [];
    const note = id && root.querySelector(`#${id}`);
    if (!note) continue;
    const label = freeLabel();
    note.querySelector('a')?.remove();
    const words = note.textContent.replace(/\s+/g, ' ').trim();
    note.textContent = `[^${label}]: ${words.replace(/[\\`*_[\]<]/g, '\\$&')}`;
    note.setAttribute('data-source', '');
    renamed(link, 'sup').dataset.footnote = label;
    for (const rule of note.parentElement?.querySelectorAll(':scope > :is(hr, br)') ?? []) rule.remove();
  }
}

/** The page's title is its first level, so the text's own headings start at the second. */
function settleHeadings(root: HTMLElement): void {
  for (const title of root.querySelectorAll('p.MsoTitle, p[role="heading"]')) {
    renamed(title, `h${Math.min(6, Number(title.getAttribute('aria-level')) || 1)}`);
  }
  const shift = Number(root.querySelector('h1') !== null);
  for (const heading of root.querySelectorAll('h1, h2, h3, h4, h5, h6')) {
    renamed(heading, `h${Math.min(6, Number(heading.tagName[1]) + shift)}`);
  }
  const alreadyBold = ':is(h2, h3, h4, h5, h6, table > :first-of-type > tr:first-child) :is(b, strong, span)';
  for (const element of root.querySelectorAll(alreadyBold)) unwrap(element);
}

function settleLinks(root: HTMLElement): void {
  for (const link of root.querySelectorAll('a')) {
    const typed = link.getAttribute('href') ?? '';
    // Google Docs and Outlook send every link through a page of their own.
    const [, inner] =
      /^https:\/\/(?:www\.google\.com\/url\?q|[\w.]+\.safelinks\.protection\.outlook\.com\/\?url)=([^&]+)/.exec(
        typed,
      ) ?? [];
    const address = (inner ? (new URLSearchParams(`to=${inner}`).get('to') ?? '') : typed).replaceAll(' ', '%20');
    if (address.startsWith('#') || addressFault(address)) unwrap(link);
    else link.setAttribute('href', address);
  }
}

export interface Pasting {
  rtf: string;
  /** Starts a picture's upload, and gives the number that it waits under. */
  bringIn(file: File): string;
  /** Of a picture that this record has already. */
  addressOf(name: string, waiting: string): string | undefined;
  freeLabel(): string;
}

interface Cleaned {
  html: string;
  /** How many pictures were left behind. */
  lost: number;
}

/** What was copied in an editor like this one is clean. But another record's `picture.jpg` is not this record's. */
function withOwnPictures(root: HTMLElement, { addressOf }: Pasting): Cleaned {
  const strangers = [...root.querySelectorAll('img')].filter(
    (picture) => picture.getAttribute('src') !== addressOf(picture.dataset.name ?? '', picture.dataset.waiting ?? ''),
  );
  for (const picture of strangers) picture.remove();
  return { html: root.innerHTML, lost: strangers.length };
}

export function cleanPastedHtml(html: string, pasting: Pasting): Cleaned {
  const { rtf, bringIn, freeLabel } = pasting;
  const root = new DOMParser().parseFromString(html, 'text/html').body;
  if (root.querySelector('[data-pm-slice]')) return withOwnPictures(root, pasting);
  for (const element of root.querySelectorAll('*')) {
    if (element.matches(PRIVATE) || HIDDEN_STYLE.test(styleOf(element))) element.remove();
  }
  const pictures = [...root.querySelectorAll('img')];
  const files = filesBehind(pictures, rtf);
  for (const [index, picture] of pictures.entries()) {
    const file = files[index];
    if (file) Object.assign(picture.dataset, { name: '', waiting: bringIn(file) });
    else picture.remove();
    picture.removeAttribute('src');
  }
  keepFootnotes(root, freeLabel);
  rebuildLists(root);
  keepSigns(root);
  settleHeadings(root);
  settleLinks(root);
  simplifyTables(root);
  for (const spacer of root.querySelectorAll('p, body > br, b > br')) {
    const isBetweenBlocks = spacer.tagName === 'P' || spacer.parentElement?.querySelector('p');
    if (isBetweenBlocks && !spacer.textContent.trim() && !spacer.querySelector('img')) spacer.remove();
  }
  return { html: root.innerHTML.replace(/(&nbsp;| )(&nbsp;| )+/g, ' '), lost: files.filter((file) => !file).length };
}
