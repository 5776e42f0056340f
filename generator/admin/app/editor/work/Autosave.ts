import type { Values } from '../../../../../templates/kit/description.ts';
import type { Edit, FileInfo, OpenRecord, RecordKey, SavedWork, Work } from '../../../api/records.ts';
import { CallError, call } from '../../client/call.ts';
import { Observable } from '../../client/Observable.ts';
import type { HeldWork } from '../../fields/form/context.ts';
import { asValues, type Path, signatureOf, type Update, withValue } from '../../fields/form/values.ts';

type Start = Pick<Work, 'base' | 'edit' | 'revision'>;

/** Typing that the server does not have yet, kept in the browser so that it outlasts a reload or a closed window. */
interface LocalCopy extends Start {
  key: RecordKey;
  /** Fingerprints of the edits that the server may hold without our having heard so. */
  unconfirmed: number[];
}

const prefixOf = (person: string): string => `unsaved ${person} `;

/** False when the browser has no room for it. */
function keepLocalCopy(person: string, localCopy: LocalCopy): boolean {
  try {
    localStorage.setItem(prefixOf(person) + localCopy.key, JSON.stringify(localCopy));
    return true;
  } catch {
    return false;
  }
}

function dropLocalCopy(person: string, key: RecordKey): void {
  localStorage.removeItem(prefixOf(person) + key);
}

function localCopiesOf(person: string): LocalCopy[] {
  return Object.entries(localStorage)
    .filter(([name]) => name.startsWith(prefixOf(person)))
    .map(([, text]) => JSON.parse(text));
}

const PAUSE_MS = 350;
const RETRY_MS = 3000;
const MOST_UNCONFIRMED = 500;

export interface AutosaveState extends Start {
  /** Whether the server holds `edit`. */
  isSaved: boolean;
  /** Whether the browser holds what the server does not. */
  hasLocalCopy: boolean;
  failure?: CallError | undefined;
  /** What the same person has saved in another window since. Saving waits until they choose. */
  rival?: Work | undefined;
  /** What the server said of the last edit that it saw. */
  answer?: (SavedWork & { values: Values }) | undefined;
  /** Rises when the values are replaced from outside, so that controls with a state of their own start again. */
  generation: number;
}

function fingerprintOf({ values, group, files, raw }: Edit): number {
  const text = signatureOf([values, group, Object.keys(files).sort(), raw ?? '']);
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

/** One person's work on one record. Each change goes to the browser's storage at once, and to the server in a pause. */
export class Autosave extends Observable {
  /** Uploads on their way into this work. They go on after the person has moved to another screen. */
  readonly held = new Map<symbol, HeldWork>();
  /** Those that have arrived since the record was fetched. */
  readonly uploaded: FileInfo[] = [];
  readonly key: RecordKey;
  state: AutosaveState;
  readonly #person: string;
  #unconfirmed: number[];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #saving: Promise<void> | undefined;

  constructor(person: string, { key, unconfirmed, ...start }: LocalCopy) {
    super();
    this.key = key;
    this.#person = person;
    this.#unconfirmed = unconfirmed;
    this.state = { ...start, isSaved: unconfirmed.length === 0, hasLocalCopy: true, generation: 0 };
    if (!this.state.isSaved) this.#saveIn(0);
  }

  /** The names of the files that the server does not have yet. */
  get unsent(): string[] {
    return [...new Set(this.held.values())].flatMap((work) => work.unfinished());
  }

  hold = (work: HeldWork): (() => void) => {
    // The same work is held twice when a control takes it over from the one that started it.
    const ticket = Symbol();
    this.held.set(ticket, work);
    const unsubscribe = work.subscribe(this.notify);
    return () => {
      this.held.delete(ticket);
      unsubscribe();
    };
  };

  setValue = (path: Path, update: Update): void =>
    this.change((edit) => ({ ...edit, values: asValues(withValue(edit.values, path, update)) }));

  change = (update: (edit: Edit) => Edit): void => {
    const edit = update(this.state.edit);
    this.#unconfirmed = [...this.#unconfirmed.slice(-MOST_UNCONFIRMED), fingerprintOf(edit)];
    this.#localCopy({ edit, isSaved: false });
    this.#saveIn(PAUSE_MS);
  };

  /** Goes on from a choice between two versions. */
  replace({ base, edit, revision }: Start): void {
    this.#set({ base, revision, rival: undefined, generation: this.state.generation + 1 });
    this.change(() => edit);
  }

  /** Forgets what was typed, and starts from what the server holds. */
  reset(start: Start): void {
    clearTimeout(this.#timer);
    this.#unconfirmed = [];
    dropLocalCopy(this.#person, this.key);
    const isOther = signatureOf(start.edit.values) !== signatureOf(this.state.edit.values);
    const generation = this.state.generation + Number(isOther);
    this.#set({ ...start, generation, isSaved: true, failure: undefined, rival: undefined, answer: undefined });
  }

  /** Resolves once the server holds everything typed so far, and throws when it does not. */
  async flush(): Promise<void> {
    while (!this.state.isSaved) {
      this.#saving ??= this.#save().finally(() => {
        this.#saving = undefined;
      });
      await this.#saving;
    }
  }

  /** Resolves once no save is under way or due, whatever became of it. */
  async halt(): Promise<void> {
    for (const work of this.held.values()) work.clear();
    await this.#saving?.catch(() => {});
    clearTimeout(this.#timer);
  }

  async #save(): Promise<void> {
    const { base, edit, revision } = this.state;
    try {
      if (signedIn !== this.#person) throw new CallError(401, { message: 'Sign in again to go on.' });
      const saved = await call('PUT /api/work', { key: this.key, base, edit, revision });
      const answer = { ...saved, values: edit.values };
      const news = { revision: saved.revision, answer, failure: undefined, rival: undefined };
      if (edit !== this.state.edit) return this.#localCopy(news);
      this.#unconfirmed = [];
      dropLocalCopy(this.#person, this.key);
      this.#set({ ...news, isSaved: true });
    } catch (error) {
      const failure = error as CallError;
      const rival = failure.refusal.work;
      // Our own earlier save, whose answer was lost to a reload or a dropped connection.
      const isOurs = rival && rival.revision !== revision && this.#unconfirmed.includes(fingerprintOf(rival.edit));
      if (isOurs) return this.#localCopy({ revision: rival.revision });
      this.#set({ failure, rival });
      if ([0, 401].includes(failure.status) || failure.status >= 500) this.#saveIn(RETRY_MS);
      throw failure;
    }
  }

  #saveIn(delay: number): void {
    clearTimeout(this.#timer);
    // A failure is in the state, where the screen shows it.
    this.#timer = setTimeout(() => this.flush().catch(() => {}), delay);
  }

  #localCopy(news: Partial<AutosaveState>): void {
    const { base, edit, revision } = { ...this.state, ...news };
    const localCopy = { key: this.key, base, edit, revision, unconfirmed: this.#unconfirmed };
    this.#set({ ...news, hasLocalCopy: keepLocalCopy(this.#person, localCopy) });
  }

  #set(news: Partial<AutosaveState>): void {
    this.state = { ...this.state, ...news };
    this.notify();
  }
}

/** Autosaves outlive the editor, so that work goes on being saved after the person has moved to another screen. */
const autosaves = new Map<RecordKey, Autosave>();
let signedIn: string | undefined;

addEventListener('beforeunload', (event) => {
  const wouldLose = ({ state, unsent }: Autosave): boolean =>
    unsent.length > 0 || !(state.isSaved || state.hasLocalCopy);
  if ([...autosaves.values()].some(wouldLose)) event.preventDefault();
});

/** Says who is signed in, and sends what an earlier visit of theirs left unsaved. */
export function resumeWork(person: string | undefined): void {
  signedIn = person;
  if (!person) return;
  for (const localCopy of localCopiesOf(person)) {
    if (!autosaves.has(localCopy.key)) autosaves.set(localCopy.key, new Autosave(person, localCopy));
  }
}

/** Resolves once the server holds everything typed in this window. */
export async function saveAllWork(): Promise<void> {
  await Promise.all([...autosaves.values()].map((autosave) => autosave.flush()));
}

/** Where a record's editing starts, by the server's account. A file too broken for a form opens as text. */
export function startOf({ work, published, summary }: OpenRecord): Start {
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
  await autosaves
    .get(key)
    ?.flush()
    .catch(() => {});
}

export function autosaveFor(person: string, key: RecordKey, record: OpenRecord): Autosave {
  const kept = autosaves.get(key);
  if (kept && (!kept.state.isSaved || kept.held.size > 0)) return kept;
  const autosave = new Autosave(person, { key, ...startOf(record), unconfirmed: [] });
  autosaves.set(key, autosave);
  return autosave;
}
