import path from 'node:path';
import type { Output } from '../outputs.ts';
import { error, type Problem } from '../problems.ts';

type Placed = Pick<Output, 'path' | 'source'>;

/** Two outputs at one path, which would leave one of them silently missing. */
export function findPathClashes(outputs: readonly Placed[]): Problem[] {
  const taken = new Map<string, Placed>();
  return outputs.flatMap((output) => {
    const key = output.path.toLowerCase();
    const other = taken.get(key);
    taken.set(key, other ?? output);
    if (!other) return [];
    const [file = '', twin = 'a part of the site itself'] = [output.source, other.source].filter(Boolean);
    const address = path.posix.basename(key) === 'index.html' ? path.posix.dirname(key) : output.path;
    return [
      error(
        { file },
        { message: `This and ${twin} would both be published at ${address}.`, hint: 'Rename one of the two.' },
      ),
    ];
  });
}
