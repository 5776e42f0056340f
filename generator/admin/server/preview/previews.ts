import {
  applies,
  type FieldDescription,
  type Value,
  type Values,
  valueAt,
} from '../../../../templates/kit/description.ts';
import { addressFinder } from '../../../authoring/summaries.ts';
import { type Bundle, cachedBundle } from '../../../build/bundle/browser-code.ts';
import { fileOfRoute, type Output } from '../../../build/outputs.ts';
import { type Plan, planLoadedSite } from '../../../build/plan.ts';
import { inFormWords } from '../../../common/problems.ts';
import type { LoadedContent } from '../../../content/load.ts';
import { filesRead } from '../../../content/record.ts';
import type { ContentFile } from '../../../content/tree.ts';
import { outputSender, type SendOutput } from '../../../dev/send-output.ts';
import { type Snapshot, snapshotOf } from '../../../dev/snapshot.ts';
import type { Picture } from '../../../images/measure.ts';
import type { Person } from '../../api/people.ts';
import type { FieldProblem, RecordKey, SavedWork } from '../../api/records.ts';
import type { Checkout } from '../checkout.ts';
import { placeOf } from '../records/keys.ts';
import { fieldProblems } from '../records/problems.ts';
import { titleOf } from '../records/summaries.ts';
import { isForStaff } from '../refused.ts';
import type { Uploads } from '../uploads/uploads.ts';
import { categoryProblem, changesOf, lacksCategory, type Unsaved } from '../work/changes.ts';
import type { WorkStore } from '../work/store.ts';

// A record that is only half filled in has no page. With stand-ins for what it lacks, it has one from the start.

function standIn({ kind, label, choices }: FieldDescription, today: string): string | undefined {
  if (choices?.[0]) return choices[0].value;
  if (kind === 'date' || kind === 'roughDate') return today;
  if (kind === 'link') return '/';
  if (kind === 'website') return 'https://example.com/';
  if (kind === 'email') return 'name@example.com';
  return ['line', 'paragraph', 'markdown'].includes(kind) ? `(${label})` : undefined;
}

function filled(field: FieldDescription, value: Value | undefined, today: string): Value | undefined {
  if (!value && !field.required) return value;
  if (field.kind === 'group') return withStandIns(field.fields, (value || {}) as Values, today);
  if (field.kind !== 'list') return value || standIn(field, today) || value;
  const items = Array.isArray(value) ? value : [];
  return (items.length === 0 && field.required ? [''] : items).map((item) => filled(field.item, item, today) ?? '');
}

/** Leaves out the text at these paths, so that one half-typed field does not hold back the rest. */
function without(values: Values, paths: (string | number)[][]): Values {
  const copy = structuredClone(values);
  for (const path of paths) {
    const around = path.length > 1 ? valueAt(copy, path.slice(0, -1).join('.')) : copy;
    const name = String(path.at(-1));
    if (typeof around === 'object' && typeof valueAt(copy, path.join('.')) === 'string')
      Object.assign(around, { [name]: '' });
  }
  return copy;
}

function withStandIns(fields: FieldDescription[], values: Values, today: string): Values {
  const offered = fields.filter((field) => applies(field, '', values));
  return {
    ...values,
    ...Object.fromEntries(offered.map((field) => [field.name, filled(field, values[field.name], today)])),
  };
}

/** The site as each person's unpublished work on a record would make it. */
export interface Previews {
  /** Lays the saved work over the content as it is now. */
  refresh(key: RecordKey, person: Person): Promise<Pick<SavedWork, 'problems' | 'previewUrl'>>;
  /** Finds the file that answers an address. Undefined until the work has been fit to show. */
  snapshot(key: RecordKey, person: Person): Promise<((address: string) => Promise<Output | undefined>) | undefined>;
  /** The site as visitors have it. */
  publishedPlan(): Promise<Plan>;
  /** A picture or document that a record uses. With a picture's key, the content is not scanned again for each. */
  publishedFile(path: string, key: unknown): Promise<Picture | ContentFile | undefined>;
  send: SendOutput;
}

interface Preview {
  problems: FieldProblem[];
  shown: { snapshot: Snapshot; address: string } | undefined;
  /** A new page's address follows its title as that is typed, so a browser may ask for one that has just gone. */
  former?: string[];
}

/** Each holds a reading of the content. One that is dropped is made again when its page is asked for. */
const MOST_KEPT = 6;

const baseOf = (key: RecordKey): string => `/preview/${Buffer.from(key).toString('base64url')}/`;

export const keyInPreview = (id: string): RecordKey => Buffer.from(id, 'base64url').toString();

type Parts = Checkout & { work: WorkStore; uploads: Uploads };

export function createPreviews(parts: Parts): Previews {
  const { options, site, authoring } = parts;
  const kept = new Map<string, Promise<Preview>>();
  let bundle: Bundle | undefined;
  let lastLoad: LoadedContent | undefined;

  async function siteBundle(): Promise<Bundle> {
    bundle ??= await cachedBundle(options.cacheDir);
    return bundle;
  }

  async function lookAt(key: RecordKey, work: Unsaved | undefined): Promise<Preview> {
    const { file, changes } = work ? await changesOf(parts, work) : { file: key, changes: [] };
    const [loaded, today] = [await authoring.load(changes), options.today()];
    const record = loaded.records.find((each) => each.file.path === file);
    const own = loaded.problems.filter(
      (each) => each.file === file || (record && filesRead(record).some(({ path }) => path === each.file)),
    );
    const asText = work?.edit.raw !== undefined || !record?.readable;
    const problems = fieldProblems(asText ? own : own.map(inFormWords), loaded, { file, key });
    if (!record?.entry || !loaded.content) return { problems, shown: undefined };
    // With no settings from the environment, the map is the one that needs no outside script.
    const settings = { base: baseOf(key), today, drafts: true, env: {}, cacheDir: options.cacheDir };
    const snapshot = snapshotOf(site, loaded, await siteBundle(), settings);
    return { problems, shown: { snapshot, address: addressFinder(site, loaded, today)(record) ?? '/' } };
  }

  async function look(key: RecordKey, person: Person): Promise<Preview> {
    const { collection, slug } = placeOf(site, key);
    const saved = parts.work.get(key, person.id);
    if (!saved && slug) return lookAt(key, undefined);
    const typed: Unsaved = saved ?? { key, base: null, edit: { values: {}, group: '', files: {} } };
    const unplaced = lacksCategory(site, typed);
    const work = unplaced ? { ...typed, edit: { ...typed.edit, group: collection.groups?.[0] ?? '' } } : typed;
    const { problems, shown } = await lookAt(key, work);
    if (unplaced) problems.unshift(categoryProblem(site, key));
    if (shown || work.edit.raw !== undefined) return { problems, shown };
    const { fields = [] } = authoring.collections.find(({ path }) => path === collection.path) ?? {};
    const wrong = problems.filter(({ severity }) => severity === 'error').map(({ path }) => path);
    const values = withStandIns(fields, without(work.edit.values, wrong), options.today());
    return { problems, shown: (await lookAt(key, { ...work, edit: { ...work.edit, values } })).shown };
  }

  async function next(key: RecordKey, person: Person, before: Promise<Preview> | undefined): Promise<Preview> {
    const preview = await look(key, person).catch((failure): Preview => {
      if (!isForStaff(failure)) throw failure;
      const problem = { key, title: titleOf(site, key), path: [], message: failure.message, hint: '' };
      return { problems: [{ severity: 'error', ...problem }], shown: undefined };
    });
    // Where stand-ins are not enough, the last page that made sense stays up.
    const earlier = parts.work.get(key, person.id) && (await before?.catch(() => undefined));
    const former = earlier?.shown ? [earlier.shown.address, ...(earlier.former ?? [])] : [];
    return { ...preview, shown: preview.shown ?? earlier?.shown, former: [...new Set(former)].slice(0, 20) };
  }

  function renew(key: RecordKey, person: Person): Promise<Preview> {
    const id = `${person.id} ${key}`;
    const preview = next(key, person, kept.get(id));
    kept.delete(id);
    kept.set(id, preview);
    for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
    return preview;
  }

  return {
    async refresh(key, person) {
      const { problems, shown } = await renew(key, person);
      return { problems, previewUrl: baseOf(key) + (shown?.address.slice(1) ?? '') };
    },
    async snapshot(key, person) {
      const { shown, former = [] } = await (kept.get(`${person.id} ${key}`) ?? renew(key, person));
      if (!shown) return undefined;
      return async (asked) => {
        const { page, asset, outputs } = shown.snapshot;
        const address = former.includes(asked) && asked !== '/' ? shown.address : asked;
        const body = await page(address);
        return body ? { path: fileOfRoute(address), body } : ((await asset(address)) ?? (await outputs()).get(address));
      };
    },
    async publishedPlan() {
      const settings = { base: '/', today: options.today(), drafts: false, env: {} };
      return planLoadedSite(site, await authoring.load(), await siteBundle(), settings);
    },
    async publishedFile(path, key) {
      const picture = (): Picture | undefined =>
        lastLoad?.records.flatMap((record) => record.pictures).find(({ file }) => file.path === path);
      if (!key || picture()?.key !== key) lastLoad = await authoring.load();
      const documents = lastLoad?.records.flatMap((record) => record.documents);
      return picture() ?? documents?.find(({ file }) => file.path === path)?.file;
    },
    send: outputSender(options.cacheDir),
  };
}
