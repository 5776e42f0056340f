import type { ReactElement } from 'react';
import { ChevronLeft, ChevronRight } from '../icons/lucide.tsx';

export function Arrows({ onStep }: { onStep(step: number): void }): ReactElement {
  return (
    <div className="photo-arrows needs-script no-print">
      <button type="button" className="icon-button" aria-label="Previous photo" onClick={() => onStep(-1)}>
        <ChevronLeft />
      </button>
      <button type="button" className="icon-button" aria-label="Next photo" onClick={() => onStep(1)}>
        <ChevronRight />
      </button>
    </div>
  );
}
