import type { ReactNode } from 'react';
import { formatDate } from '../../../runtime/shared/text/dates.ts';
import type { Guideline } from '../../collections/guidelines.ts';

export function GuidelineDates({ guideline: { issued, revised } }: { guideline: Guideline }): ReactNode {
  const dates = [issued && `Issued ${formatDate(issued)}`, revised && `Revised ${formatDate(revised)}`].filter(Boolean);
  return dates.length > 0 && <p className="eyebrow">{dates.join(' · ')}</p>;
}
