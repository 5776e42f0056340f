import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Site } from '../../../templates/kit/site.ts';
import { coalesced } from '../../common/async.ts';
import { bySeverity, error, formatProblems, type Problem } from '../../common/problems.ts';
import { type Afterwards, type BuildOptions, type BuildResult, buildWith } from '../build.ts';
import { loadMemory, saveMemory } from '../memory.ts';

/**
 * Builds one content folder into one output folder, again and again. No build waits for new PDFs to be indexed: another
 * follows when they are, and then the output equals a cold build's.
 */
export interface ResidentBuilder {
  /** Waits for the build before it. */
  build(): Promise<BuildResult>;
  /** Resolves once all that was asked for is written, the PDFs' index included. */
  idle(): Promise<void>;
  /** Waits until it is idle, and leaves its memory for the next process. */
  close(): Promise<void>;
}

interface Owner {
  /** Runs the build that adds the index, at a moment when the content is fit to be read. */
  addIndex?(build: () => Promise<BuildResult>): Promise<unknown>;
  log?(message: string): void;
}

/** Long enough for whoever asked for a build to have their answer, and their page. */
const TIDY_AFTER_MS = 150;

/** `options` is a function because "today" moves on while the process runs. */
export function residentBuilder(
  site: Site,
  options: () => BuildOptions,
  { addIndex = (work) => work(), log = console.error }: Owner = {},
): ResidentBuilder {
  const memory = loadMemory(options(), site);
  let pending: Afterwards | undefined;
  const oneAtATime = pLimit(1);
  let indexing: Promise<unknown> = Promise.resolve();

  async function catchUp(): Promise<void> {
    await sleep(TIDY_AFTER_MS);
    const { tidy, unindexed } = pending ?? {};
    pending = undefined;
    const wasEdited = tidy && (await oneAtATime(tidy));
    await unindexed?.index();
    // If it is still behind, a file changed while it was read, and that change brings a build of its own.
    if (wasEdited || unindexed?.isBehind() === false) await addIndex(buildNext);
  }

  function buildNext(): Promise<BuildResult> {
    const result = oneAtATime(async () => {
      // Builds that follow each other closely still need a spare folder.
      if (pending) await pending.tidy();
      const { result, afterwards = pending } = await buildWith(memory, { ...options(), indexesLater: true }, site);
      pending = afterwards;
      return result;
    });
    indexing = Promise.all([indexing, result.catch(() => {})])
      .then(catchUp)
      .catch((failure) =>
        log(`Clearing up and indexing the PDFs stopped, and the next build tries again: ${failure.message}`),
      );
    return result;
  }

  async function idle(): Promise<void> {
    for (let awaited: unknown; awaited !== indexing; ) {
      awaited = indexing;
      await awaited;
    }
  }

  return { build: buildNext, idle, close: () => idle().then(() => saveMemory(options(), memory)) };
}

interface KeepOptions {
  /** Differs whenever the content does: a commit, or a count of saves. */
  version(): Promise<string>;
  /** Shared with whoever changes the content, so that no build reads half a change. */
  queue?: LimitFunction;
  /** Told of each build. Without it, only errors are logged. */
  report?(result: BuildResult, beganAt: number): void;
  log(message: string): void;
}

interface KeptBuilt {
  /** For a caller that is already running in the queue. It never rejects: a failure shows in `state`. */
  rebuild(): Promise<void>;
  /** Builds if the site is behind. */
  catchUp(): Promise<void>;
  state(): Promise<{ version: string; state: 'building' | 'built' | 'blocked'; errors: Problem[] }>;
  close(): Promise<void>;
}

const LOOK_EVERY_MS = 5000;

/** Keeps the built site up with the content and the date, for `build --watch` and the admin. */
export function keepBuilt(
  site: Site,
  options: () => BuildOptions,
  { version, queue = pLimit(1), report, log }: KeepOptions,
): KeptBuilt {
  const { contentDir } = options();
  async function addIndex(buildNext: () => Promise<BuildResult>): Promise<void> {
    const unsearchable = (await queue(buildNext)).problems.filter(({ file }) => /\.pdf$/i.test(file));
    if (report && unsearchable.length > 0) log(formatProblems(contentDir, unsearchable));
  }
  const builder = residentBuilder(site, options, { addIndex, log });
  let last: { version: string; today: string; errors: Problem[]; crashed: boolean } | undefined;
  let lastLogged = '';

  async function rebuild(): Promise<void> {
    const next: typeof last = { version: '', today: options().today, errors: [], crashed: false };
    try {
      next.version = await version();
      const [beganAt, result] = [performance.now(), await builder.build()];
      next.errors = bySeverity(result.problems).errors;
      report?.(result, beganAt);
    } catch (failure) {
      const message = `The site could not be rebuilt: ${(failure as Error).message}`;
      const hint = 'It is tried again by itself. Tell whoever runs the site.';
      [next.errors, next.crashed] = [[error({ file: '' }, { message, hint })], true];
    }
    last = next;
    const text = next.errors.length > 0 && (next.crashed || !report) ? formatProblems(contentDir, next.errors) : '';
    if (text && text !== lastLogged) log(`${text}\nThe site was not changed.`);
    lastLogged = text;
  }

  const isCurrent = (now: string): boolean => last?.version === now && last.today === options().today;
  const catchUp = coalesced(async () => {
    if (last?.crashed || !isCurrent(await version().catch(() => ''))) await rebuild();
  }, queue);
  const timer = setInterval(catchUp, LOOK_EVERY_MS).unref();
  return {
    rebuild,
    catchUp,
    async state() {
      const now = await version();
      const errors = isCurrent(now) ? last?.errors : undefined;
      if (errors) return { version: now, state: errors.length > 0 ? 'blocked' : 'built', errors };
      void catchUp();
      return { version: now, state: 'building', errors: [] };
    },
    async close() {
      clearInterval(timer);
      await queue(() => {});
      await builder.close();
    },
  };
}
