// A ledger entry as a PDF. It is drawn whenever it is wanted and never stored: the same entry gives the same bytes.
import { buffer } from 'node:stream/consumers';
import type { Response } from 'express';
import type { Entry } from '../../shared/billing/accounts.ts';
import { slugify } from '../../shared/text/fold.ts';
import { LANGUAGE_TAGS, wordsIn } from '../../shared/text/language.ts';
import { paperWords } from '../../words/billing-paper.ts';
import { loadFonts, missingFrom } from './fonts.ts';
import { layOut } from './layout.ts';
import { paperOf } from './paper.ts';
import { createTypesetter } from './typesetter.ts';

export interface PdfFile {
  filename: string;
  contentType: string;
  content: Buffer;
}

function textsIn(value: unknown): string[] {
  return typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsIn);
}

/** The characters that its PDF shows by their code, each like "李 (U+674E)". */
export async function unprintableIn(entry: Entry): Promise<string[]> {
  return missingFrom(await loadFonts(), textsIn(paperOf(entry)).join(' '));
}

export async function pdfOf(entry: Entry): Promise<PdfFile> {
  const [{ default: PDFDocument }, fonts] = await Promise.all([import('pdfkit'), loadFonts()]);
  const paper = paperOf(entry);
  const { language } = entry.buyer;
  const { substitutes, page } = wordsIn(language, paperWords);
  const footnote = (await unprintableIn(entry)).length > 0 ? substitutes : undefined;
  const pdf = new PDFDocument({
    autoFirstPage: false,
    bufferPages: true,
    // Otherwise it reads Helvetica's metrics for each document.
    font: '',
    lang: LANGUAGE_TAGS[language],
    displayTitle: true,
    info: { Title: `${paper.kind} ${paper.number}`, Author: entry.supplier.name, CreationDate: new Date(entry.at) },
  });
  layOut(pdf, createTypesetter(pdf, fonts), paper, { footnote, page });
  pdf.end();
  return {
    filename: `${slugify(paper.kind)}-${paper.number}.pdf`,
    contentType: 'application/pdf',
    content: await buffer(pdf),
  };
}

/** The caller has checked that this visitor or owner may have it. */
export async function sendPdf(response: Response, entry: Entry): Promise<void> {
  const { filename, content } = await pdfOf(entry);
  response.set('Cache-Control', 'no-store').attachment(filename).send(content);
}
