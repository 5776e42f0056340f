import { distance } from 'fastest-levenshtein';
import { squash } from '../../runtime/shared/text/fold.ts';

/** Two letters typed in the wrong order are one slip, not two. */
function slipsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && [...a].sort().join() === [...b].sort().join() ? 1 : edits;
}

/** The choice that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, choices: Iterable<string>): string | undefined {
  const wanted = squash(typed);
  let best: string | undefined;
  // Two changes make a short word into another word: "price" is no slip for "place".
  let bestDistance = Math.max(1, Math.floor(wanted.length / 3)) + 1;
  for (const choice of choices) {
    const apart = slipsBetween(wanted, squash(choice));
    if (apart < bestDistance && apart < wanted.length) [best, bestDistance] = [choice, apart];
  }
  return best;
}

/** A hint that names the nearest choice, or else gives `otherwise`. */
export function didYouMean(typed: string, choices: Iterable<string>, otherwise: string): string {
  const match = nearest(typed, choices);
  return match === undefined ? otherwise : `Did you mean "${match}"?`;
}
