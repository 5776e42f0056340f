/** Joiners mean something only in emoji and in some other scripts, so they stay after any letter that is not ASCII. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|(?<!\P{ASCII})(?:\u200c|\u200d)+/gu;

/** Without the signs that come unseen with text pasted from e-mail, a contact card or Word. */
export function withoutInvisibles(text: string): string {
  return text.replace(INVISIBLE, '');
}
