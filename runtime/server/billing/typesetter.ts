// Sets lines of text in a PDF. pdfkit wraps text in one font only, and a name may need several.
import { type Fonts, graphemes, printable, type Run, runsOf, type Weight } from './fonts.ts';

export interface TextStyle {
  size: number;
  weight: Weight;
  colour: string;
}

export interface TextLine {
  runs: Run[];
  style: TextStyle;
  width: number;
  height: number;
}

export interface Typesetter {
  /** Breaks at spaces, and inside a word that is too long for any line. */
  wrap(text: string, style: TextStyle, width: number): TextLine[];
  draw(line: TextLine, left: number, top: number): void;
}

const LINE_HEIGHT = 1.45;
const BASELINE = 1.07;

export function createTypesetter(pdf: PDFKit.PDFDocument, fonts: Fonts): Typesetter {
  // pdfkit takes a parsed font, which its published types leave out.
  const use = ({ font }: Run, size: number): PDFKit.PDFDocument => pdf.font(font as unknown as Buffer, size);
  const widthOf = (runs: Run[], size: number): number =>
    runs.reduce((sum, run) => sum + use(run, size).widthOfString(run.text), 0);

  function wrapParagraph(text: string, style: TextStyle, most: number): TextLine[] {
    const { size, weight } = style;
    const emptyLine = (): TextLine => ({ runs: [], style, width: 0, height: size * LINE_HEIGHT });
    let line = emptyLine();
    const lines = [line];

    function add(runs: Run[], space: Run[]): void {
      if (line.runs.length > 0 && line.width + widthOf([...space, ...runs], size) > most) {
        line = emptyLine();
        lines.push(line);
      }
      const added = line.runs.length > 0 ? [...space, ...runs] : runs;
      line.runs.push(...added);
      line.width += widthOf(added, size);
    }

    const space = runsOf(fonts[weight], ' ');
    for (const word of text.split(' ').filter(Boolean)) {
      const runs = runsOf(fonts[weight], word);
      const pieces =
        widthOf(runs, size) <= most
          ? [runs]
          : runs.flatMap((run) => (run.standsFor ? [[run]] : graphemes(run.text).map((text) => [{ ...run, text }])));
      for (const [index, piece] of pieces.entries()) add(piece, index === 0 ? space : []);
    }
    return lines;
  }

  return {
    wrap: (text, style, width) =>
      printable(text)
        .split('\n')
        .flatMap((paragraph) => wrapParagraph(paragraph, style, width)),

    draw({ runs, style: { size, colour } }, left, top) {
      let [x, text] = [left, ''];
      pdf.fillColor(colour);
      for (const [index, run] of runs.entries()) {
        text += run.text;
        if (runs[index + 1]?.font === run.font) continue;
        use(run, size).text(text, x, top + size * BASELINE, { lineBreak: false, baseline: 'alphabetic' });
        [x, text] = [x + pdf.widthOfString(text), ''];
      }
    },
  };
}
