// Which font prints which text. The site's own comes first, and the others add the scripts and accents that it lacks.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Font, GlyphRun } from 'fontkit';

const FAMILIES = [
  { from: '@expo-google-fonts/public-sans', name: 'PublicSans' },
  { from: '@expo-google-fonts/noto-sans', name: 'NotoSans' },
  { from: '@expo-google-fonts/noto-sans-canadian-aboriginal', name: 'NotoSansCanadianAboriginal' },
] as const;

/** Their files are read and never imported, so a bundler does not learn of them. */
export const FONT_PACKAGES = FAMILIES.map(({ from }) => from);

export type Weight = '400Regular' | '700Bold';

/** The site's font, then the others in order of preference. */
export type Fonts = Record<Weight, [Font, ...Font[]]>;

const MOST_REMEMBERED_WORDS = 2000;

/** Shaping words is half the work of a PDF, and one invoice has nearly all the words of the next. */
function rememberingWords(font: Font): Font {
  const shaped = new Map<string, GlyphRun>();
  const shape = font.layout.bind(font);
  font.layout = (word: string): GlyphRun => {
    if (shaped.size >= MOST_REMEMBERED_WORDS) shaped.clear();
    const run = shaped.get(word) ?? shape(word);
    shaped.set(word, run);
    // pdfkit scales the positions in place.
    return Object.assign(Object.create(run), { positions: run.positions.map((position) => ({ ...position })) });
  };
  return font;
}

let loading: Promise<Fonts> | undefined;

/** Each font is parsed once, and shared by every PDF. */
export function loadFonts(): Promise<Fonts> {
  loading ??= import('fontkit').then(({ create }) => {
    const { resolve } = createRequire(import.meta.url);
    const open = (weight: Weight): Fonts[Weight] =>
      FAMILIES.map(({ from, name }) =>
        rememberingWords(create(readFileSync(resolve(`${from}/${weight}/${name}_${weight}.ttf`))) as Font),
      ) as Fonts[Weight];
    return { '400Regular': open('400Regular'), '700Bold': open('700Bold') };
  });
  return loading;
}

export interface Run {
  font: Font;
  text: string;
  /** The character that no font has, when the text is its code. */
  standsFor?: string;
}

const segmenter = new Intl.Segmenter();

/** Each letter with its accents. */
export function graphemes(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Accents are joined to their letters, what has no shape goes, and every kind of space becomes one that the fonts have. */
export function printable(text: string): string {
  return text
    .normalize('NFC')
    .replace(/(?![\u200c\u200d])\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u2007\u202f]/g, '\u00a0')
    .replace(/[^\S\n\u00a0]+/g, ' ');
}

function codeOf(character: string): number {
  return character.codePointAt(0) ?? 0;
}

function fontFor(fonts: Font[], text: string): Font | undefined {
  // The site's font has some separate accents, but cannot place them on every letter.
  const able = /\p{M}/u.test(text) ? fonts.slice(1) : fonts;
  if (/\p{Cc}/u.test(text)) return undefined;
  return able.find((font) => [...text].every((character) => font.hasGlyphForCodePoint(codeOf(character))));
}

/** A word stays in one font if any has all of it, and so does a letter with its accents. */
export function runsOf(fonts: Fonts[Weight], word: string): Run[] {
  const font = fontFor(fonts, word);
  if (font) return [{ font, text: word }];
  const letters = graphemes(word);
  const parts = letters.length > 1 ? letters : [...word];
  if (parts.length > 1) return parts.flatMap((part) => runsOf(fonts, part));
  return [{ font: fonts[0], text: `[U+${codeOf(word).toString(16).toUpperCase().padStart(4, '0')}]`, standsFor: word }];
}

/** Each once, like "李 (U+674E)". */
export function missingFrom(fonts: Fonts, text: string): string[] {
  const runs = printable(text)
    .split(/[ \n]/)
    .flatMap((word) => runsOf(fonts['400Regular'], word));
  return [...new Set(runs.flatMap(({ text, standsFor }) => (standsFor ? `${standsFor} (${text.slice(1, -1)})` : [])))];
}
