interface Waiter<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Gathers the calls of one turn of the event loop, so that a crowd shares one wait for the disk. */
export function batched<Item, Result>(work: (items: Item[]) => Result[]): (item: Item) => Promise<Result> {
  const waiting: Waiter<Item, Result>[] = [];

  function flush(): void {
    const batch = waiting.splice(0);
    try {
      for (const [index, result] of work(batch.map(({ item }) => item)).entries()) batch[index]?.resolve(result);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  return (item) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ item, resolve, reject }) === 1) setImmediate(flush);
    });
}
