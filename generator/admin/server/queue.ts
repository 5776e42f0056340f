export type Queue = <Result>(job: () => Promise<Result>) => Promise<Result>;

/** Runs jobs in the order they came, `width` at a time. */
export function createQueue(width = 1): Queue {
  const waiting: (() => void)[] = [];
  let free = width;
  return async (job) => {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await job();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free++;
    }
  };
}
