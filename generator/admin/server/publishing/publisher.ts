import pLimit from 'p-limit';
import type { ChangeSet, LastStep, Settle } from '../../../authoring/types.ts';
import { keepBuilt } from '../../../build/resident/builder.ts';
import { GitError } from '../../../common/git.ts';
import { inFormWords } from '../../../common/problems.ts';
import { originalPathOf } from '../../../content/layout.ts';
import { filesRead } from '../../../content/record.ts';
import { pathKey } from '../../../content/tree.ts';
import type { Person } from '../../api/people.ts';
import type { PublishResult, PushConflict, Status } from '../../api/publishing.ts';
import type { RecordKey, Work } from '../../api/records.ts';
import type { Checkout } from '../checkout.ts';
import type { Side } from '../git/combine.ts';
import { type Author, commitFiles, keepUncommitted } from '../git/commit.ts';
import { type LockedIndex, recoverCheckout, withIndexLock } from '../git/index-lock.ts';
import { readBlobs } from '../git/log.ts';
import { openRemote, type RemoteState } from '../git/remote.ts';
import { type Action, messageOf, type Purpose } from '../git/trailers.ts';
import { findPlace, mayChange } from '../records/keys.ts';
import { fieldProblems } from '../records/problems.ts';
import { titleOf } from '../records/summaries.ts';
import { versionFrom } from '../records/versions.ts';
import { Refused } from '../refused.ts';
import type { WorkStore } from '../work/store.ts';

/** A file outside the content folder is named from the repository's root, after a slash. */
function conflictKey(prefix: string, file: string): string {
  return file.startsWith(prefix) ? file.slice(prefix.length) : `/${file}`;
}

async function pushConflicts(parts: Parts, conflict: RemoteState['conflict']): Promise<PushConflict[]> {
  if (!conflict) return [];
  const { files, sides } = conflict;
  const names = files.flatMap((file) => [`${sides.here}:${file}`, `${sides.remote}:${file}`]);
  const blobs = await readBlobs(parts.repository, names);
  return files.map((file) => {
    const key = conflictKey(parts.repository.prefix, file);
    const collection = findPlace(parts.site, key)?.collection;
    const [here = null, remote = null] = [sides.here, sides.remote].map((commit) => {
      const bytes = blobs.get(`${commit}:${file}`);
      return collection ? versionFrom(parts.authoring, key, bytes) : bytes ? { hash: commit, raw: '' } : null;
    });
    const title = collection ? titleOf(parts.site, key, (here ?? remote)?.values) : key;
    return { key, collection: collection?.path, title, here, remote };
  });
}

interface Publication extends Purpose {
  action: Action;
  changes: ChangeSet;
  person: Person;
  /** The commit's first line, which the history shows. */
  subject: string;
  /** The record that it is about, if there is one, as it will be named. */
  file?: string | undefined;
  /** The unpublished work that it comes from. */
  work?: Work | undefined;
}

/** The only way in which the admin changes content. */
export interface Publisher {
  /** Checks the person's role and the whole site, commits, rebuilds, and starts a push. */
  publish(publication: Publication): Promise<PublishResult>;
  status(): Promise<Status>;
  /** Pulls and pushes now. `keep` settles a conflict. */
  push(person: Person, keep?: Record<RecordKey, Side>): Promise<void>;
  close(): Promise<void>;
}

/** Kept with the change set, so that the next start can finish one that a kill cut short. */
interface Note extends Purpose {
  author: Author;
  subject: string;
  work?: { key: RecordKey; file: string; personId: string; revision: number; proposal: Work['proposal'] } | undefined;
}

type Parts = Checkout & { work: WorkStore };

/** A folder's files go with its collection, and a settings file's pictures with that file. */
async function refuseOwnersFiles({ site, authoring }: Parts, person: Person, files: readonly string[]): Promise<void> {
  const closed = Object.values(site.collections).filter((collection) => !mayChange(person, collection));
  if (closed.length === 0) return;
  const records = (await authoring.load()).records.filter(({ collection }) => closed.includes(collection));
  const theirs = new Set(records.flatMap(filesRead).map(({ path }) => pathKey(path)));
  const isClosed = (file: string): boolean =>
    theirs.has(file) ||
    closed.some(
      (each) => file.startsWith(`${each.path}/`) || findPlace(site, originalPathOf(file) ?? file)?.collection === each,
    );
  if (files.map(pathKey).some(isClosed)) throw new Refused(403, 'Only an owner can change this.');
}

function explain(failure: unknown): never {
  if (!(failure instanceof GitError)) throw failure;
  throw new Refused(409, `Nothing was published, and nothing is lost. ${failure.message}`);
}

export async function startPublisher(parts: Parts): Promise<Publisher> {
  const { options, authoring, repository } = parts;
  const exclusively = pLimit(1);

  async function commit(index: LockedIndex, paths: readonly string[], note: unknown): Promise<void> {
    const { author, subject, work, ...purpose } = note as Note;
    await commitFiles(repository, index, paths, author, messageOf(subject, purpose));
    if (!work) return;
    parts.work.discard(work.key, work.personId, work.revision);
    parts.work.move(work.key, work.file);
    if (work.proposal) parts.work.leadOn(work.proposal, work.file);
  }
  /** After a kill. A change set of the command line's has no note, and is left for its author to commit. */
  const settle: Settle = async (paths, note) => {
    if (note) await withIndexLock(repository, (index) => commit(index, paths, note));
  };
  // The lock comes before the first file is written, or a commit made by hand could take the files.
  const around: LastStep['around'] = (paths, write) =>
    withIndexLock(repository, async (index) => {
      await keepUncommitted(repository, index, paths);
      await write((written, note) => commit(index, written, note));
    });
  await recoverCheckout(repository);
  await authoring.recover(settle);
  // `git commit` would see to this, but the commands that the admin commits with do not.
  await repository.git.succeeds(['gc', '--auto', '--quiet']);

  const remote = options.push
    ? await openRemote(repository, {
        name: options.push,
        exclusively,
        onPulled: () => built.rebuild(),
        log: options.log,
      })
    : undefined;
  const built = keepBuilt(parts.site, () => ({ ...options, today: options.today() }), {
    version: repository.head,
    queue: exclusively,
    log: options.log,
  });
  void built.catchUp();
  void remote?.sync();

  async function status(): Promise<Status> {
    const [{ version: head, state, errors }, remoteState] = await Promise.all([built.state(), remote?.state()]);
    const { conflict, ...push } = remoteState ?? {};
    const reach = options.live || !remoteState ? 'live' : remoteState.unpushed > 0 ? 'waiting' : 'sent';
    return {
      head,
      site: state === 'built' ? reach : state,
      problems: errors.length > 0 ? fieldProblems(errors.map(inFormWords), await authoring.load()) : [],
      push: 'state' in push ? { ...push, conflicts: await pushConflicts(parts, conflict) } : null,
    };
  }

  async function publish({ changes, person, file, work, ...purpose }: Publication): Promise<PublishResult> {
    const touched = changes.flatMap((change) => ('to' in change ? [change.path, change.to] : change.path));
    await refuseOwnersFiles(parts, person, touched);
    if (changes.length === 0) return { outcome: 'unchanged' };
    const note: Note = {
      author: { name: person.name, email: person.email },
      ...purpose,
      work: work && {
        key: work.key,
        file: file ?? work.key,
        personId: work.author.id,
        revision: work.revision,
        proposal: work.proposal,
      },
    };
    const { applied, conflicts, errors } = await exclusively(async () => {
      const outcome = await authoring.apply(changes, { settle, note, around }).catch(explain);
      if (outcome.applied) await built.rebuild();
      return outcome;
    });
    if (conflicts.length > 0) {
      const names = conflicts.join(', ');
      throw new Refused(
        409,
        `Nothing was changed, because somebody else has changed ${names}. Look at it again first.`,
      );
    }
    if (!applied) {
      const edited = work && file ? { file, key: work.key } : undefined;
      const worded = work?.edit.raw === undefined ? errors.map(inFormWords) : errors;
      return { outcome: 'invalid', problems: fieldProblems(worded, await authoring.load(changes), edited) };
    }
    void remote?.sync();
    const now = await status();
    return { outcome: 'published', commit: now.head, key: file, status: now };
  }

  return {
    publish,
    status,
    async push(person, keep) {
      const files = (await remote?.state())?.conflict?.files ?? [];
      const keys = files.map((file) => conflictKey(repository.prefix, file));
      if (!keep) return remote?.sync();
      if (keys.some((key) => !keep[key])) throw new Refused(409, 'Choose a version for each file in the conflict.');
      if (person.role !== 'owner' && keys.some((key) => key.startsWith('/'))) {
        throw new Refused(403, 'This conflict is outside the content, so only an owner can settle it.');
      }
      await refuseOwnersFiles(parts, person, keys);
      const choices = files.map((file) => [file, keep[conflictKey(repository.prefix, file)]]);
      await remote?.sync({ keep: Object.fromEntries(choices), author: person });
    },
    async close() {
      await remote?.close();
      await built.close();
    },
  };
}
