import { isUtf8 } from 'node:buffer';
import type { Fault } from '../problems.ts';

export type DecodedText = { text: string } | { fault: Fault; line?: number };

const SAVE_AS_UTF8 = 'Open it in a plain text editor, retype any odd characters, and save it as UTF-8.';

// Some Node releases decode "windows-1252" as Latin-1, which loses curly quotes and dashes.
const WINDOWS_1252_FROM_0x80 = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';

/** The bytes of a UTF-8 accent or curly quote, seen one by one. */
const UTF8_SEQUENCE = /[\xc2\xc3][\x80-\xbf]|\xe2\x80[\x80-\xbf]/;

function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth)) return 'utf-16be';
  return undefined;
}

function faultAt(text: string, index: number, message: string): DecodedText {
  return { fault: { message, hint: SAVE_AS_UTF8 }, line: text.slice(0, index).split('\n').length };
}

/** Reads text however an office computer saved it. The result has LF line ends and composed accents. */
export function decodeText(data: Uint8Array): DecodedText {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  const encoding = utf16Order(bytes) ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  let text = encoding ? new TextDecoder(encoding).decode(bytes) : bytes.toString('latin1').replace(/^\xef\xbb\xbf/, '');
  if (text.includes('\0') || text.startsWith('{\\rtf')) {
    const hint = 'It may be a Word or Excel file under another name. Copy its words into a plain text file.';
    return { fault: { message: 'This is not a plain text file.', hint } };
  }
  if (!encoding) {
    const mixed = text.search(UTF8_SEQUENCE);
    if (mixed >= 0) return faultAt(text, mixed, 'This file mixes two text encodings, so some accents would be wrong.');
    text = text.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252_FROM_0x80.charAt(byte.charCodeAt(0) - 0x80));
  }
  text = text.replace(/\r\n?/g, '\n').normalize('NFC');
  const lost = text.indexOf('\ufffd');
  return lost < 0 ? { text } : faultAt(text, lost, 'A character on this line was lost when the file was saved.');
}
