import type { RenderedPage } from './site.ts';

/** `make`, run once for each object. A running builder hands on the same object for a record that has not changed. */
export function remembered<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

/** `make`, run once for each version of a page, even across processes. It must give plain data. */
export function noted<Value>(name: string, make: (page: RenderedPage) => Value): (page: RenderedPage) => Value {
  return (page) => {
    page.notes[name] ??= make(page);
    return page.notes[name] as Value;
  };
}
