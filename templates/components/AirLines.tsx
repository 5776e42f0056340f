import type { ReactElement } from 'react';

const LINES = Array.from({ length: 9 }, (_, line) => {
  const [start, end] = [330 + line * 7, -40 + line * 34];
  return `M0 ${start}C${260 + line * 14} ${start} ${330 + line * 22} ${end} 800 ${end}`;
});

/** The site's motif, a current of clean air, behind a dark surface's words. */
export function AirLines(): ReactElement {
  return (
    <svg className="air-lines no-print" viewBox="0 0 800 300" preserveAspectRatio="xMaxYMax slice" aria-hidden="true">
      <path d={LINES.join('')} />
      <path d={LINES[5]} className="air-lines-accent" />
    </svg>
  );
}
