import type { ReactNode } from 'react';
import { highlight } from '../../shared/search/excerpt.ts';

export function Marked({ text, terms }: { text: string; terms: readonly string[] }): ReactNode {
  return highlight(text, terms).map(({ start, text, isMatch }) => {
    const shown = text.replaceAll('\u00ad', '');
    return isMatch ? <mark key={start}>{shown}</mark> : shown;
  });
}
