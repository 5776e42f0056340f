// Where each part of a paper goes, in points on a Letter page. The colours are the site's.
import type { Labelled, Paper } from './paper.ts';
import type { TextLine, TextStyle, Typesetter } from './typesetter.ts';

const [PAGE_WIDTH, LEFT, RIGHT, TOP, BOTTOM, FOOTER] = [612, 56, 556, 56, 716, 740];
/** Where the column of dates and totals starts. */
const SIDE = 336;
const FIGURE_WIDTH = 88;
const INSET = 10;

const COLOURS = {
  brand: '#11614f',
  heading: '#082c27',
  accent: '#f4b23e',
  ink: '#1d2b28',
  muted: '#51625d',
  line: '#dfe2da',
  tint: '#edf3ee',
};

const BODY: TextStyle = { size: 10, weight: '400Regular', colour: COLOURS.ink };
const QUIET: TextStyle = { ...BODY, colour: COLOURS.muted };
const SMALL: TextStyle = { ...QUIET, size: 8.5 };
const STRONG: TextStyle = { size: 10, weight: '700Bold', colour: COLOURS.heading };
const LABEL: TextStyle = { ...STRONG, size: 8.5, colour: COLOURS.brand };
const NAME: TextStyle = { ...STRONG, size: 12 };
const KIND: TextStyle = { ...STRONG, size: 24, colour: COLOURS.brand };

type Text = [text: string, style: TextStyle];

interface Cell {
  texts: Text[];
  left: number;
  right: number;
  alignRight?: boolean;
}

interface Row {
  cells: Cell[];
  spaceBefore?: number;
  padding?: number;
  /** A line under it, or a tint behind it, from its first cell to the right margin. */
  decoration?: 'rule' | 'tint';
}

function styled(texts: (string | undefined)[], style: TextStyle): Text[] {
  return texts.flatMap((text): Text[] => (text ? [[text, style]] : []));
}

function wide(texts: Text[], spaceBefore: number): Row {
  return { cells: [{ texts, left: LEFT, right: RIGHT }], spaceBefore };
}

function tableRow(description: Text[], figures: Text[], decoration: Row['decoration']): Row {
  const edge = (column: number): number => RIGHT - INSET - (figures.length - column) * FIGURE_WIDTH;
  const cells = figures.map((text, at) => ({ texts: [text], left: edge(at), right: edge(at + 1), alignRight: true }));
  return { cells: [{ texts: description, left: LEFT + INSET, right: edge(0) }, ...cells], padding: 7, decoration };
}

function sumRow({ label, value }: Labelled, style: TextStyle): Row {
  const middle = RIGHT - INSET - FIGURE_WIDTH;
  const cells: Cell[] = [
    { texts: [[label, style]], left: SIDE - FIGURE_WIDTH / 2, right: middle },
    { texts: [[value, style]], left: middle, right: RIGHT - INSET, alignRight: true },
  ];
  return { cells, padding: 3 };
}

function headRows({ supplier, buyer, kind, number, facts, title }: Paper): Row[] {
  const middle = SIDE + 90;
  const from: Text[] = [[supplier.name, NAME], ...styled(supplier.details, SMALL)];
  const to: Text[] = [[buyer.label, LABEL], [buyer.name, NAME], ...styled(buyer.address, BODY)];
  const [labels, values] = [facts.map(({ label }) => label), facts.map(({ value }) => value)];
  return [
    {
      cells: [
        { texts: from, left: LEFT, right: SIDE - 2 * INSET },
        {
          texts: [
            [kind, KIND],
            [number, { ...QUIET, size: 12 }],
          ],
          left: SIDE,
          right: RIGHT,
          alignRight: true,
        },
      ],
    },
    {
      spaceBefore: 32,
      cells: [
        { texts: to, left: LEFT, right: SIDE },
        { texts: styled(labels, QUIET), left: SIDE + 3 * INSET, right: middle },
        { texts: styled(values, BODY), left: middle, right: RIGHT, alignRight: true },
      ],
    },
    wide([[title, NAME]], 28),
  ];
}

function totalRows({ sums, total, balance }: Paper): Row[] {
  const rows: Row[] = [
    ...sums.map((sum) => sumRow(sum, BODY)),
    { ...sumRow(total, STRONG), spaceBefore: 4, padding: 7, decoration: 'tint' },
    ...balance.map((sum, at) => ({
      ...sumRow(sum, at === balance.length - 1 ? STRONG : BODY),
      spaceBefore: at ? 0 : 4,
    })),
  ];
  return rows.map((row, at) => (at === 0 ? { ...row, spaceBefore: 8 } : row));
}

export interface PageWords {
  /** Small print after the notes. */
  footnote: string | undefined;
  page(page: number, pages: number): string;
}

/** The document must buffer its pages, since each footer counts them. */
export function layOut(pdf: PDFKit.PDFDocument, { wrap, draw }: Typesetter, paper: Paper, words: PageWords): void {
  let y = TOP;

  function addPage(): void {
    pdf.addPage({ size: 'LETTER', margin: 0 });
    pdf.rect(0, 0, PAGE_WIDTH, 10).fill(COLOURS.brand).rect(LEFT, 0, 64, 10).fill(COLOURS.accent);
    y = TOP;
  }

  function drawIn({ left, right, alignRight }: Omit<Cell, 'texts'>, line: TextLine, top: number): void {
    draw(line, alignRight ? right - line.width : left, top);
  }

  /** Keeps rows on one page, under `repeated` if that is a new one. Only text taller than a page is split. */
  function place(rows: Row[], repeated?: Row): void {
    const measured = rows.map(({ cells, spaceBefore = 0, padding = 0, decoration }) => {
      const lines = cells.flatMap((cell) => {
        let bottom = 0;
        return cell.texts
          .flatMap(([text, style]) => wrap(text, style, cell.right - cell.left))
          .map((line) => {
            bottom += line.height;
            return { cell, line, top: bottom - line.height, bottom };
          });
      });
      const height = Math.max(0, ...lines.map(({ bottom }) => bottom)) + 2 * padding;
      return { lines, height, spaceBefore, padding, decoration, left: (cells[0]?.left ?? LEFT) - INSET };
    });
    const needed = measured.reduce((sum, { spaceBefore, height }) => sum + spaceBefore + height, 0);
    if (y + needed > BOTTOM && needed < (BOTTOM - TOP) / 2) {
      addPage();
      if (repeated) place([repeated]);
    }
    for (const { lines, height, spaceBefore, padding, decoration, left } of measured) {
      y += spaceBefore;
      if (decoration === 'tint') pdf.roundedRect(left, y, RIGHT - left, height, 4).fill(COLOURS.tint);
      const isSplit = y + height > BOTTOM;
      for (const { cell, line, top, bottom } of isSplit ? lines.toSorted((a, b) => a.top - b.top) : lines) {
        if (y + bottom > BOTTOM) {
          addPage();
          y -= top;
        }
        drawIn(cell, line, y + padding + top);
      }
      y += height;
      if (decoration === 'rule') pdf.rect(left, y, RIGHT - left, 0.75).fill(COLOURS.line);
    }
  }

  addPage();
  for (const row of headRows(paper)) place([row]);
  const [first, ...others] = styled(paper.headings, LABEL) as [Text, ...Text[]];
  const headings = { ...tableRow([first], others, 'tint'), spaceBefore: 8 };
  place([headings]);
  for (const { description, detail, figures } of paper.rows) {
    const texts: Text[] = [[description, BODY], ...styled([detail], SMALL)];
    place([tableRow(texts, styled(figures, BODY), 'rule')], headings);
  }
  place(totalRows(paper));
  const notes = [...styled([paper.notesHeading], LABEL), ...styled(paper.notes, BODY)];
  place([wide(notes, 28), wide(styled([words.footnote], SMALL), 8)]);

  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    pdf.rect(LEFT, FOOTER - 8, RIGHT - LEFT, 0.75).fill(COLOURS.line);
    for (const [at, text] of [`${paper.kind} ${paper.number}`, words.page(page + 1, count)].entries()) {
      for (const line of wrap(text, SMALL, RIGHT - LEFT))
        drawIn({ left: LEFT, right: RIGHT, alignRight: at > 0 }, line, FOOTER);
    }
  }
}
