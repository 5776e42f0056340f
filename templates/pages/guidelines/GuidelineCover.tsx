import type { ReactElement } from 'react';
import type { Guideline } from '../../collections/guidelines.ts';
import { AirLines } from '../../components/AirLines.tsx';
import { usePage } from '../../page-context.ts';

/** A drawn booklet. It only repeats the words beside it, so screen readers skip it. */
export function GuidelineCover({ guideline }: { guideline: Guideline }): ReactElement {
  const { shortName } = usePage().content.settings;
  return (
    <div
      className="guideline-cover no-print"
      aria-hidden="true"
      data-publisher={shortName}
      data-label={guideline.label}
    >
      <AirLines />
    </div>
  );
}
