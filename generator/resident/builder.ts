import type { Site } from '../../templates/kit/site.ts';
import { type BuildMemory, type BuildOptions, type BuildResult, build } from '../build.ts';

/** Builds one content folder into one output folder, again and again. The output equals a cold build's. */
export interface ResidentBuilder {
  /** Waits for the build before it. */
  build(): Promise<BuildResult>;
  /** Resolves once all that was asked for is written. */
  idle(): Promise<void>;
}

/** `options` is a function because "today" moves on while the process runs. */
export function residentBuilder(site: Site, options: () => BuildOptions): ResidentBuilder {
  const memory: BuildMemory = {};
  let last: Promise<unknown> = Promise.resolve();
  return {
    build() {
      const result = last.then(() => build(options(), site, memory));
      last = result.catch(() => {});
      return result;
    },
    idle: async () => void (await last),
  };
}
