import type { OpenRecord, RecordKey } from '../../api/records.ts';
import { Pad, type PadState } from './Pad.ts';
import { stashesOf } from './stash.ts';

/** Pads outlive the editor, so that work goes on being saved after the person has moved to another screen. */
const pads = new Map<RecordKey, Pad>();
let signedIn: string | undefined;

/** Says who is signed in, and sends what an earlier visit of theirs left unsaved. */
export function resumeWork(person: string | undefined): void {
  signedIn = person;
  if (!person) return;
  for (const stash of stashesOf(person)) {
    if (!pads.has(stash.key)) pads.set(stash.key, new Pad(person, stash, () => signedIn === person));
  }
}

/** Resolves once the server holds everything typed in this window. */
export async function saveAllWork(): Promise<void> {
  await Promise.all([...pads.values()].map((pad) => pad.flush()));
}

/** Where a record's editing starts, by the server's account. A file too broken for a form opens as text. */
export function startOf({ work, published, summary }: OpenRecord): Pick<PadState, 'base' | 'edit' | 'revision'> {
  if (work) return { base: work.base, edit: work.edit, revision: work.revision };
  const edit = { values: published?.values ?? {}, group: summary.group, files: {} };
  return {
    base: published,
    revision: 0,
    edit: published && !published.values ? { ...edit, raw: published.raw } : edit,
  };
}

/** Waits for a save that is due, so that the record can then be fetched with it. */
export async function settleWork(key: RecordKey): Promise<void> {
  await pads
    .get(key)
    ?.flush()
    .catch(() => {});
}

export function padFor(person: string, key: RecordKey, record: OpenRecord): Pad {
  const kept = pads.get(key);
  if (kept && (!kept.state.isSaved || kept.held.size > 0)) return kept;
  const pad = new Pad(person, { key, ...startOf(record), unconfirmed: [] }, () => signedIn === person);
  pads.set(key, pad);
  return pad;
}
