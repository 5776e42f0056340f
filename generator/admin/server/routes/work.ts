import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import type { Value, Values } from '../../../../templates/kit/description.ts';
import { inFormWords } from '../../../common/problems.ts';
import type { InputOf, Refusal } from '../../api/endpoints.ts';
import type { Person } from '../../api/people.ts';
import type { SavedWork, Work } from '../../api/records.ts';
import type { Admin } from '../admin.ts';
import { endpoint, type Route, refuseOversize } from '../http/route.ts';
import { isPlainName, ownPlaceOf, placeOf } from '../records/keys.ts';
import { fieldProblems } from '../records/problems.ts';
import { Refused } from '../refused.ts';
import { LIMITS } from '../uploads/uploads.ts';
import { changesOf, isSameEdit, lacksCategory } from '../work/changes.ts';
import { currentKey } from '../work/current-key.ts';
import { uploadHash } from './uploads.ts';

const value: z.ZodType<Value> = z.lazy(() => z.union([z.string(), z.boolean(), z.array(value), values]));
const values: z.ZodType<Values> = z.record(z.string(), value);
const keyed = z.object({ key: z.string() });

const saving = keyed.extend({
  revision: z.number().int(),
  base: z
    .object({
      hash: z.string(),
      values: values.optional(),
      raw: z.string(),
      file: z.string().optional(),
      group: z.string().optional(),
      files: z.record(z.string(), z.string()).optional(),
    })
    .nullable(),
  edit: z.object({
    values,
    group: z.string(),
    name: z.string().optional(),
    raw: z.string().optional(),
    files: z
      .record(z.string().refine(isPlainName), uploadHash.nullable())
      .refine(
        (files) => Object.keys(files).length <= LIMITS.filesPerRecord,
        `Add at most ${LIMITS.filesPerRecord} files at a time.`,
      ),
  }),
});

function workBy({ id, name }: Person, rest: Omit<Work, 'author' | 'savedAt'>): Work {
  return { ...rest, author: { id, name }, savedAt: new Date().toISOString() };
}

async function save(admin: Admin, person: Person, input: InputOf<'PUT /api/work'>): Promise<SavedWork> {
  const { edit } = input;
  const base = input.base && { ...input.base, file: input.base.file ?? input.key };
  const { collection } = ownPlaceOf(admin.site, input.key, person);
  const { group, ...started } = placeOf(admin.site, base?.file ?? input.key);
  if (started.collection !== collection) throw new Refused(422, 'These changes were made to another kind of record.');
  refuseOversize(edit.raw ?? JSON.stringify(edit.values));
  const key = await currentKey(admin, input.key, base);
  const earlier = admin.work.get(key, person.id);
  // The same edit again is a retry after an answer that was lost.
  if (earlier && earlier.revision !== input.revision && !isSameEdit(earlier.edit, edit)) {
    throw new Refused<Refusal>(409, {
      message: 'You have changed this in another tab or on another device.',
      work: earlier,
    });
  }
  const untouched = base && {
    group,
    files: {},
    ...(edit.raw === undefined ? { values: base.values ?? {} } : { values: edit.values, raw: base.raw }),
  };
  const isUntouched = untouched && isSameEdit({ ...edit, group: edit.group || group }, untouched);
  const work = workBy(person, {
    key,
    base,
    edit,
    proposal: earlier?.proposal,
    revision: isUntouched ? 0 : (earlier?.revision ?? input.revision) + 1,
  });
  // First, so that the typing is safe whatever is wrong with it.
  if (isUntouched) admin.work.discard(key, person.id);
  else admin.work.save(work);
  const others = admin.work.list(key).filter(({ author }) => author.id !== person.id);
  return { revision: work.revision, others, ...(await admin.previews.refresh(key, person)) };
}

export const workRoutes: Route[] = [
  endpoint('PUT /api/work', 'editor', saving, (input, { admin, person }) => save(admin, person, input)),

  endpoint('DELETE /api/work', 'editor', keyed, async (input, { admin, person }) => {
    const key = await currentKey(admin, input.key);
    ownPlaceOf(admin.site, key, person);
    // A removed person's work stays for colleagues to take over, and nobody else could ever clear it.
    const colleagues = admin.accounts.list().filter(({ id }) => id !== person.id);
    for (const { author } of admin.work.list(key)) {
      if (!colleagues.some(({ id }) => id === author.id)) admin.work.discard(key, author.id);
    }
  }),

  endpoint('POST /api/duplicate', 'editor', keyed, async (input, { admin, person }) => {
    const { collection } = ownPlaceOf(admin.site, input.key, person);
    if (collection.layout === 'single') throw new Refused(422, 'There can be only one of these.');
    const original = await currentKey(admin, input.key);
    const { values = {}, group = '', uploads = {} } = await admin.authoring.duplicate(original);
    const files = Object.fromEntries(Object.entries(uploads).map(([name, file]) => [name, admin.uploads.adopt(file)]));
    const key = `new:${collection.path}:${randomUUID()}`;
    admin.work.save(workBy(person, { key, base: null, edit: { values, group, files }, revision: 1 }));
    return { key };
  }),

  endpoint('POST /api/check', 'editor', keyed, async (input, { admin, person }) => {
    const key = await currentKey(admin, input.key);
    ownPlaceOf(admin.site, key, person);
    const work = admin.work.get(key, person.id);
    if (!work || lacksCategory(admin.site, work)) return (await admin.previews.refresh(key, person)).problems;
    const { file, changes } = await changesOf(admin, work, person);
    const { errors, warnings } = await admin.authoring.review(changes);
    const problems = [...errors, ...warnings];
    const worded = work.edit.raw === undefined ? problems.map(inFormWords) : problems;
    return fieldProblems(worded, await admin.authoring.load(changes), { file, key });
  }),
];
