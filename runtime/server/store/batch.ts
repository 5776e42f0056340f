interface Waiter<Item> {
  item: Item;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Keeps the event loop, and other programs, from waiting long for one batch. */
const LARGEST_BATCH = 100;

export interface Batcher<Item> {
  add(item: Item): Promise<unknown>;
  /** Resolves once nothing is waiting. */
  drained(): Promise<void>;
}

/** Runs one batch at a time, of the calls that came meanwhile, so that a crowd shares one wait for the disk. */
export function batched<Item>(work: (items: Item[]) => Promise<unknown[]>): Batcher<Item> {
  const waiting: Waiter<Item>[] = [];
  let running: Promise<void> | undefined;

  async function drain(): Promise<void> {
    await new Promise((resolve) => setImmediate(resolve));
    while (waiting.length > 0) {
      const batch = waiting.splice(0, LARGEST_BATCH);
      try {
        const results = await work(batch.map(({ item }) => item));
        for (const [index, { resolve }] of batch.entries()) resolve(results[index]);
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    running = undefined;
  }

  return {
    add: (item) =>
      new Promise((resolve, reject) => {
        waiting.push({ item, resolve, reject });
        running ??= drain();
      }),
    drained: async () => running,
  };
}
