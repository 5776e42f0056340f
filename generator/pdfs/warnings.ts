import { type Problem, warning } from '../problems.ts';
import { PDF_LIMITS } from './limits.ts';
import type { PdfFault } from './read.ts';

const { pages, stepSeconds, totalSeconds, megabytes } = PDF_LIMITS;

const REASONS: Record<PdfFault, [reason: string, fix: string]> = {
  scan: [
    'has no text, as happens with a scan',
    'Save it as a PDF from the original document, or run text recognition (OCR) on it.',
  ],
  locked: ['needs a password', 'Visitors will be asked for it too. Save a copy with no password.'],
  damaged: ['is damaged', 'Open it to check. Save it again from the original document.'],
  long: [`has more than ${pages.toLocaleString('en-CA')} pages, the limit`, 'Split it into parts.'],
  heavy: [
    `takes too much to read: the limits are ${stepSeconds} s a page, ${totalSeconds} s in all and ${megabytes} MB of memory`,
    'Save it again from the original document, or split it into parts.',
  ],
};

export function cannotBeSearched(file: string, fault: PdfFault): Problem {
  const [reason, fix] = REASONS[fault];
  return warning(
    { file },
    {
      message: `This PDF ${reason}. It is published, but cannot be searched.`,
      hint: `${fix} To leave it as it is, add search: false to the record that names it.`,
      formHint: `${fix} To leave it as it is, set "Search inside its PDFs" to No.`,
    },
  );
}
