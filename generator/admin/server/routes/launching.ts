// Out with the samples, and in with the archive.

import * as z from 'zod';
import { countOf } from '../../../../runtime/shared/text/count.ts';
import { datedDocumentField } from '../../../../templates/kit/description.ts';
import { countAdded, type Filing, planFiling } from '../../../authoring/filing.ts';
import { planSampleRemoval } from '../../../authoring/sample-removal.ts';
import { findStandIns } from '../../../build/check/stand-ins.ts';
import { inFormWords } from '../../../common/problems.ts';
import { contentFile } from '../../../content/tree.ts';
import type { InputOf } from '../../api/endpoints.ts';
import type { LaunchPlan } from '../../api/launching.ts';
import type { Admin } from '../admin.ts';
import { endpoint, nothing, type Route } from '../http/route.ts';
import { editsByFile } from '../publishing/record-changes.ts';
import { fieldProblems } from '../records/problems.ts';
import { summaries } from '../records/summaries.ts';
import { Refused } from '../refused.ts';
import { LIMITS } from '../uploads/uploads.ts';
import { storedUpload } from '../work/changes.ts';
import { uploadHash } from './uploads.ts';

const offer = z.object({
  collection: z.string(),
  files: z
    .array(z.object({ hash: uploadHash, name: z.string().max(1000), date: z.string().max(10).optional() }))
    .max(LIMITS.filesPerRecord, `Add at most ${LIMITS.filesPerRecord} files at a time.`),
});

/** Somebody's work on a sample is the start of the real thing, even if they left it marked as a sample. */
async function editsTo({ site, work, repository }: Admin): Promise<Map<string, string>> {
  const inHand = work.list().map(({ key, author }) => [key, `${author.name} is working on it`] as const);
  return new Map([...(await editsByFile(site, repository)), ...inHand]);
}

async function launchPlan(admin: Admin): Promise<LaunchPlan> {
  const { site, authoring } = admin;
  const { going, kept } = await planSampleRemoval(site, authoring, await editsTo(admin));
  const [loaded, gone] = [await authoring.load(), new Set(going.map(({ file }) => file.path))];
  const { samples, files, placeholders } = findStandIns(
    site,
    loaded.records.filter(({ file }) => !gone.has(file.path)),
    () => true,
  );
  const staying = new Set(samples.map(({ file }) => file.path));
  return {
    going: authoring.collections
      .map(({ path }) => ({
        collection: path,
        count: going.filter(({ collection }) => collection.path === path).length,
      }))
      .filter(({ count }) => count > 0),
    staying: summaries(admin, loaded)
      .filter(({ key }) => staying.has(key))
      .map((summary) => ({ ...summary, why: kept.get(summary.key) ?? 'the site needs it' })),
    placeholders: fieldProblems([...files, ...placeholders].map(inFormWords), loaded),
  };
}

function filing(admin: Admin, input: InputOf<'POST /api/filing'>): Promise<Filing> {
  const { site, authoring, uploads } = admin;
  const collection = authoring.collections.find(({ path }) => path === input.collection);
  if (!collection || !datedDocumentField(collection)) throw new Refused(422, 'These must be added one at a time.');
  const offered = input.files.map(({ hash, name, date }) => ({
    file: contentFile(name, storedUpload(uploads, hash, name)),
    date,
  }));
  return planFiling(site, authoring, collection, offered);
}

export const launchingRoutes: Route[] = [
  endpoint('GET /api/launch', 'owner', nothing, (_, { admin }) => launchPlan(admin)),

  endpoint(
    'POST /api/remove-samples',
    'owner',
    z.object({ collections: z.array(z.string()) }),
    async (input, { admin, person }) => {
      const { going, changes } = await planSampleRemoval(admin.site, admin.authoring, await editsTo(admin), (sample) =>
        input.collections.includes(sample.collection.path) ? undefined : 'it was not ticked',
      );
      const subject = `Remove ${countOf(going.length, 'sample')}`;
      return admin.publisher.publish({ changes, person, action: 'remove-samples', subject });
    },
  ),

  endpoint('POST /api/filing/plan', 'editor', offer, async (input, { admin }) => (await filing(admin, input)).verdicts),

  endpoint('POST /api/filing', 'editor', offer, async (input, { admin, person }) => {
    const { verdicts, changes } = await filing(admin, input);
    const subject = `Add ${input.collection}: ${countAdded(verdicts)}`;
    return admin.publisher.publish({ changes, person, action: 'import', subject });
  }),
];
