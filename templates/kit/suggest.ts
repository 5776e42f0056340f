import { distance } from 'fastest-levenshtein';
import { squash } from '../../runtime/shared/text/fold.ts';

/** The choice that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, choices: Iterable<string>): string | undefined {
  const wanted = squash(typed);
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const choice of choices) {
    const apart = distance(wanted, squash(choice));
    if (apart < bestDistance && apart < wanted.length) [best, bestDistance] = [choice, apart];
  }
  return best;
}

/** A hint that names the nearest choice, or else gives `otherwise`. */
export function didYouMean(typed: string, choices: Iterable<string>, otherwise: string): string {
  const match = nearest(typed, choices);
  return match === undefined ? otherwise : `Did you mean "${match}"?`;
}
