import { fold } from '../../../runtime/shared/text/fold.ts';

/** Gathers items under their heading, in order of first appearance. Case and accents make no new heading. */
export function groupUnder<Item>(items: readonly Item[], headingOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, [string, Item[]]>();
  for (const item of items) {
    const heading = headingOf(item);
    const group = groups.get(fold(heading)) ?? [heading, []];
    group[1].push(item);
    groups.set(fold(heading), group);
  }
  return [...groups.values()];
}
