import type { RenderedPage, SiteFile } from './site.ts';

/** Makes the value on first use. */
export function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => (made ??= make());
}

/** The very same values, in the same order. */
export function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, at) => item === b[at]);
}

/** `make`, run once for each object. A running builder hands on the same object for a record that has not changed. */
export function remembered<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

/** `make`, run once for a list of the same objects in the same order, while it is among the last few given. */
export function rememberedByItems<Item extends object, Value>(
  make: (items: Item[]) => Value,
): (items: Item[]) => Value {
  let recent: { items: Item[]; value: Value }[] = [];
  return (items) => {
    const found = recent.find((each) => sameItems(each.items, items));
    const latest = found ?? { items, value: make(items) };
    recent = [latest, ...recent.filter((each) => each !== latest).slice(0, 3)];
    return latest.value;
  };
}

/** `make`, run once for each version of a page, even across processes. It must give plain data. */
export function noted<Value>(name: string, make: (page: RenderedPage) => Value): (page: RenderedPage) => Value {
  return (page) => {
    page.notes[name] ??= make(page);
    return page.notes[name] as Value;
  };
}

/** A file that is made when it is first read, since a check of the site needs only its path. */
export function lazyFile(path: string, make: () => string): SiteFile {
  const body = once(make);
  return {
    path,
    get body() {
      return body();
    },
  };
}
