import { compareNatural } from '../../runtime/shared/text/fold.ts';

interface Dated {
  date: string;
}

export function oldestFirst(a: Dated, b: Dated): number {
  return compareNatural(a.date, b.date);
}

export function newestFirst(a: Dated, b: Dated): number {
  return oldestFirst(b, a);
}

/** By the `order` field; records without one come last. */
export function inOrder(a: { order?: number | undefined }, b: { order?: number | undefined }): number {
  return (a.order ?? Number.MAX_SAFE_INTEGER) - (b.order ?? Number.MAX_SAFE_INTEGER);
}
