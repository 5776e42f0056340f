import { isDeepStrictEqual } from 'node:util';
import type { Value, Values } from '../../../../templates/kit/description.ts';
import type { Edit } from '../../api/records.ts';

type Path = (string | number)[];
type Given = Value | undefined;

const isGroup = (value: Given): value is Values => typeof value === 'object' && !Array.isArray(value);

/** Without the ways of saying "not given", which differ between a file and a form. */
function given(value: Given): Given {
  if (Array.isArray(value)) return value.length > 0 ? value.map((item) => given(item) ?? '') : undefined;
  if (!isGroup(value)) return value || undefined;
  const entries = Object.entries(value).map(([name, each]) => [name, given(each)]);
  const kept = entries.filter(([, each]) => each !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

function isSame(a: Given, b: Given): boolean {
  return isDeepStrictEqual(given(a), given(b));
}

export function isSameEdit(a: Edit, b: Edit): boolean {
  return isSame({ ...a, files: '' }, { ...b, files: '' }) && isDeepStrictEqual(a.files, b.files);
}

/** Items have no ids, so lists are merged only where the two people changed different places in them. */
function mergeLists(base: Given, mine: Given, theirs: Given): Value[] | undefined {
  if (!Array.isArray(base) || !Array.isArray(mine) || !Array.isArray(theirs)) return undefined;
  if (mine.length !== base.length || theirs.length !== base.length) return undefined;
  if (base.some((item, at) => !isSame(item, mine[at]) && !isSame(item, theirs[at]))) return undefined;
  return mine.map((item, at) => (isSame(item, base[at]) ? (theirs[at] ?? item) : item));
}

/** Both people's changes to the same values. Where they clash, mine are kept and the place is listed. */
export function mergeValues(base: Values, mine: Values, theirs: Values): { merged: Values; clashes: Path[] } {
  const clashes: Path[] = [];

  function merge(path: Path, before: Given, ours: Given, others: Given): Given {
    if (isSame(before, others) || isSame(ours, others)) return ours;
    if (isSame(before, ours)) return others;
    if (isGroup(ours) && isGroup(others)) {
      const names = new Set([...Object.keys(ours), ...Object.keys(others)]);
      const was = isGroup(before) ? before : {};
      return Object.fromEntries(
        [...names].map((name) => [name, merge([...path, name], was[name], ours[name], others[name])]),
      );
    }
    const list = mergeLists(before, ours, others);
    if (!list) clashes.push(path);
    return list ?? ours;
  }

  return { merged: merge([], base, mine, theirs) as Values, clashes };
}
