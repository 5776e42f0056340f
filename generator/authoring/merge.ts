// The three-way merge of a record's values, which serves two editors, undo and restore.

import path from 'node:path';
import type { FieldDescription, ListDescription, Value, Values } from '../../templates/kit/description.ts';
import { pathKey } from '../content/tree.ts';
import { mapFileNames } from './named-files.ts';
import { firstFree } from './naming.ts';
import { groupIn, groupOf, itemsIn, same, tidyValues } from './values.ts';

export type ValuePath = (string | number)[];
type Given = Value | undefined;
type Side = 'mine' | 'theirs';

/** What both started from, and what each made of it. */
export interface Three<Each> {
  base: Each;
  mine: Each;
  theirs: Each;
}

/** One item of a list, in each version that has it. */
type Item = Partial<Three<Value>>;

interface Merged {
  value: Given;
  clashes: ValuePath[];
}

function identityOf(list: FieldDescription): readonly string[] {
  if (!('item' in list) || list.item.kind !== 'group') return [];
  return (list as ListDescription).identity ?? list.item.fields.slice(0, 1).map(({ name }) => name);
}

/**
 * For each of `items`, the index of the same item among `known`, or -1. Equal items pair first. The rest pair by each
 * set of fields in turn, and only where that leaves no doubt.
 */
function match(known: readonly Value[], items: readonly Value[], ways: readonly (readonly string[])[]): number[] {
  const free = new Map(known.map((item, at) => [at, JSON.stringify(item)]));
  const found = items.map((item) => {
    const spelling = JSON.stringify(item);
    const [at = -1] = [...free].find(([, each]) => each === spelling) ?? [];
    free.delete(at);
    return at;
  });
  for (const names of ways) {
    const identity = (item: Given): Value[] => names.map((name) => groupIn(item)[name] ?? '');
    for (const [index, item] of items.entries()) {
      if (found[index] !== -1 || !identity(item).some(Boolean)) continue;
      const isAlike = (other: Given): boolean => same(identity(other), identity(item));
      const [at, ...others] = [...free.keys()].filter((each) => isAlike(known[each]));
      const rivals = items.filter((other, each) => found[each] === -1 && isAlike(other));
      if (at === undefined || others.length > 0 || rivals.length > 1) continue;
      found[index] = at;
      free.delete(at);
    }
  }
  return found;
}

/** For each of a list's `items`, the index of the one among `known` that it is a version of, or -1. */
export function originsIn(list: FieldDescription, known: readonly Value[], items: readonly Value[]): number[] {
  const identity = identityOf(list);
  return match(known, items, [identity, ...identity.map((name) => [name])]);
}

/** The three lists, made of the same objects wherever they have the same item. */
function lineUp(list: FieldDescription, given: Three<Given>): Three<Item[]> {
  const identity = identityOf(list);
  const base = itemsIn(given.base).map((value): Item => ({ base: value }));
  const origins = (side: Side): number[] => originsIn(list, itemsIn(given.base), itemsIn(given[side]));
  const [myOrigins, theirOrigins] = [origins('mine'), origins('theirs')];
  const theirs = itemsIn(given.theirs).map((value, at) =>
    Object.assign(base[theirOrigins[at] as number] ?? {}, { theirs: value }),
  ) as Item[];
  // Both may have added the same thing.
  const theirNew = theirs.filter((item) => !item.base);
  const myNew = itemsIn(given.mine).filter((_, at) => myOrigins[at] === -1);
  const twins = match(
    theirNew.map((item) => item.theirs as Value),
    myNew,
    [identity],
  );
  const mine = itemsIn(given.mine).map((value, at) =>
    Object.assign(base[myOrigins[at] as number] ?? theirNew[twins.shift() as number] ?? {}, { mine: value }),
  ) as Item[];
  return { base, mine, theirs };
}

/** `leading`, with each item that only `other` has put after the one that it follows there. */
function interleave(leading: readonly Item[], other: readonly Item[]): Item[] {
  const order = [...leading];
  let at = 0;
  for (const item of other) {
    if (order.includes(item)) {
      at = order.indexOf(item) + 1;
      continue;
    }
    while (at < order.length && !other.includes(order[at] as Item)) at++;
    order.splice(at++, 0, item);
  }
  return order;
}

function mergeList(list: FieldDescription, given: Three<Given>, winner: Side): Merged {
  const lists = lineUp(list, given);
  const orderIn = (items: Item[]): string =>
    items.flatMap((item) => (item.base && item.mine && item.theirs ? lists.base.indexOf(item) : [])).join();
  const [was, myOrder, theirOrder] = [orderIn(lists.base), orderIn(lists.mine), orderIn(lists.theirs)];
  const bothSorted = myOrder !== was && theirOrder !== was && myOrder !== theirOrder;
  const isMineLeading = bothSorted ? winner === 'mine' : myOrder !== was;
  const order = isMineLeading ? interleave(lists.mine, lists.theirs) : interleave(lists.theirs, lists.mine);

  // An item that both lack may be one that each has rewritten beyond recognition.
  const mayBeRewritten = lists.base.some(({ mine, theirs }) => !mine && !theirs);
  const isDisputed = ({ base, mine, theirs }: Item): boolean =>
    !(mine && theirs) && (base ? !same(base, mine ?? theirs) : mayBeRewritten);
  const items = order
    .filter((item) => (isDisputed(item) ? item[winner] : !item.base || (item.mine && item.theirs)))
    .map(({ base, mine, theirs }) =>
      merge('item' in list ? list.item : list, { base, mine: mine ?? theirs, theirs: theirs ?? mine }, winner),
    );
  return {
    value: items.map(({ value }) => value as Value),
    clashes:
      bothSorted || order.some(isDisputed)
        ? [[]]
        : items.flatMap(({ clashes }, at) => clashes.map((path) => [at, ...path])),
  };
}

function merge(field: FieldDescription, given: Three<Given>, winner: Side): Merged {
  const { base, mine, theirs } = given;
  if (same(base, theirs) || same(mine, theirs)) return { value: mine, clashes: [] };
  if (same(base, mine)) return { value: theirs, clashes: [] };
  if ('item' in field || field.kind === 'words') return mergeList(field, given, winner);
  if (field.kind !== 'group') return { value: given[winner], clashes: [[]] };
  const parts = field.fields.map((inner) => {
    const { name } = inner;
    const own = { base: groupIn(base)[name], mine: groupIn(mine)[name], theirs: groupIn(theirs)[name] };
    return { name, ...merge(inner, own, winner) };
  });
  return {
    value: Object.fromEntries(parts.flatMap(({ name, value }) => (value ? [[name, value]] : []))),
    clashes: parts.flatMap(({ name, clashes }) => clashes.map((path) => [name, ...path])),
  };
}

/** Both results hold both people's changes. They differ only at the `clashes`, where each has its own side's. */
export function mergeValues(
  fields: FieldDescription[],
  tidyValues: Three<Values>,
): Record<Side, Values> & { clashes: ValuePath[] } {
  const { value, clashes } = merge(groupOf(fields), tidyValues, 'mine');
  return { mine: value as Values, theirs: merge(groupOf(fields), tidyValues, 'theirs').value as Values, clashes };
}

// Merges whole records: their values, their place, and the files that they name.

export interface PlacedValues {
  values: Values;
  slug: string;
  group: string;
}

export interface RecordState extends PlacedValues {
  /** The hash of each file, by the name that the values use. */
  files: Record<string, string>;
}

export interface MergedRecord {
  /** Both hold both sides' changes, and differ only where those clash. */
  mine: PlacedValues;
  theirs: PlacedValues;
  clashes: ValuePath[];
  placeClashes: ('slug' | 'group')[];
  /** My files that their version lacks: from the name that the results use to the name that I used. */
  brought: Map<string, string>;
}

/**
 * A name says little: a replaced PDF keeps its name, and one that moves with its record does not. So a file goes by
 * their name for the same bytes, or else by a name that none of theirs has.
 */
function namingAfter(theirs: RecordState): (state: RecordState, name: string) => string {
  const chosen = new Map<string, string>();
  const taken = new Set(Object.keys(theirs.files).map(pathKey));

  function choose({ files }: RecordState, name: string): string {
    const twin = Object.keys(theirs.files).find(
      (other) =>
        theirs.files[other] === files[name] && files[other] !== files[name] && ![...chosen.values()].includes(other),
    );
    if (twin) return twin;
    const { name: stem, ext } = path.posix.parse(name);
    const free = firstFree(stem, (each) => taken.has(pathKey(each + ext))) + ext;
    taken.add(pathKey(free));
    return free;
  }

  return (state, name) => {
    const hash = state.files[name];
    if (!hash || hash === theirs.files[name]) return name;
    const id = `${hash} ${name}`;
    chosen.set(id, chosen.get(id) ?? choose(state, name));
    return chosen.get(id) as string;
  };
}

/** The results are to be written over `theirs`. */
export function mergeRecords(fields: FieldDescription[], { base, mine, theirs }: Three<RecordState>): MergedRecord {
  const nameOf = namingAfter(theirs);
  const valuesOf = (state: RecordState): Values =>
    mapFileNames(fields, tidyValues(fields, state.values), (name) => nameOf(state, name));
  const merged = mergeValues(fields, { base: valuesOf(base), mine: valuesOf(mine), theirs: valuesOf(theirs) });
  const placeClashes = (['group', 'slug'] as const).filter(
    (part) => new Set([base[part], mine[part], theirs[part]]).size === 3,
  );
  const placed = (part: 'slug' | 'group', winner: RecordState): string =>
    (placeClashes.includes(part) ? winner : mine[part] === base[part] ? theirs : mine)[part];
  const names = Object.keys(mine.files).map((name): [string, string] => [nameOf(mine, name), name]);
  return {
    mine: { values: merged.mine, slug: placed('slug', mine), group: placed('group', mine) },
    theirs: { values: merged.theirs, slug: placed('slug', theirs), group: placed('group', theirs) },
    clashes: merged.clashes,
    placeClashes,
    brought: new Map(names.filter(([name]) => !theirs.files[name])),
  };
}
