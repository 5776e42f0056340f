// The keys of list items, such as a form's questions. An open record holds them all, so that an item keeps its key
// through any rewording or move. A file holds only those that the item's words would not give.
import type { Values } from '../../templates/kit/description.ts';
import type { Shape } from '../content/schema-shape.ts';
import { firstFree } from './naming.ts';

/** `earlier` is the file as it was. A new item never takes the key of one that has or had other words. */
function keyed(shape: Shape, values: Values, earlier: Values | undefined, isForFile: boolean): Values {
  const lists = Object.entries(shape.kind === 'map' ? shape.fields : {}).flatMap(
    ([name, list]): [string, unknown][] => {
      if (list.kind === 'map' && values[name]) {
        return [[name, keyed(list, values[name] as Values, earlier?.[name] as Values | undefined, isForFile)]];
      }
      const { defaultKey, identity: [key = '', words = ''] = [] } = list.notes;
      if (list.kind !== 'list' || !defaultKey || !values[name]) return [];
      const defaultOf = (item: Values, index: number): string => defaultKey(String(item[words] ?? ''), index);
      const [items, typed] = [values[name] as Values[], (earlier?.[name] ?? []) as Values[]];
      const were = typed.map((item, index) => ({ [key]: defaultOf(item, index), ...item }));
      const known = [...were, ...items];
      const filled = items.map((item, index) => {
        const isTaken = (each: string): boolean =>
          known.some((other) => other[key] === each && other[words] !== item[words]);
        const putBack = were.find(
          (was) => was[words] === item[words] && !items.some((other) => other[key] === was[key]),
        );
        const own =
          item[key] ??
          putBack?.[key] ??
          (isForFile ? firstFree(defaultOf(item, index), isTaken) : defaultOf(item, index));
        known.push({ ...item, [key]: own });
        const was = typed[were.findIndex((each) => each[key] === own)];
        const isUnsaid = isForFile && own === defaultOf(item, index) && !was?.[key];
        return { ...keyed(list.item, item, was, isForFile), [key]: isUnsaid ? undefined : own };
      });
      return [[name, filled]];
    },
  );
  return { ...values, ...(Object.fromEntries(lists) as Values) };
}

export function withItemKeys(shape: Shape, typed: Values): Values {
  return keyed(shape, typed, undefined, false);
}

export function withoutDefaultItemKeys(shape: Shape, values: Values, typed: Values | undefined): Values {
  return keyed(shape, values, typed, true);
}
