import * as z from 'zod';
import { requiredSlugs } from '../../../content/collection-rules.ts';
import { referencingRecords } from '../../../content/cross-references.ts';
import { singlesOf } from '../../../content/schedule.ts';
import { translationGaps } from '../../../content/translation-gaps.ts';
import type { Catalogue } from '../../api/endpoints.ts';
import type { Person } from '../../api/people.ts';
import type { OpenRecord, RecordKey } from '../../api/records.ts';
import type { Admin } from '../admin.ts';
import { endpoint, nothing, type Route } from '../http/route.ts';
import { linkTargets } from '../preview/link-targets.ts';
import { filesOf } from '../records/files.ts';
import { mayChange, ownPlaceOf, placeOf } from '../records/keys.ts';
import { mentionsIn } from '../records/mentions.ts';
import { summaries, unpublishedSummary } from '../records/summaries.ts';
import { versionIn } from '../records/versions.ts';
import { Refused } from '../refused.ts';
import { LIMITS } from '../uploads/uploads.ts';
import { uploadsIn } from '../work/changes.ts';
import { currentKey } from '../work/current-key.ts';
import { rosterInfo } from './roster.ts';

const keyed = z.object({ key: z.string() });
const sought = z.object({ words: z.string().trim().min(1), collection: z.string().optional() });

async function catalogue({ site, authoring, options }: Admin): Promise<Catalogue> {
  const { records, content, languages } = await authoring.load();
  const fileOf = (path: string): string =>
    records.find(({ collection }) => collection.path === path)?.file.path ?? `${path}.yaml`;
  return {
    collections: authoring.collections.map((each) => ({ ...each, key: each.single ? fileOf(each.path) : undefined })),
    siteUrl: options.siteUrl,
    today: options.today(),
    hasFrench: languages.includes('fr'),
    limits: LIMITS,
    roster: site.roster && rosterInfo(site.roster, singlesOf(site.collections, records)),
    sections: site.admin?.sections ?? [],
    map: content && site.admin?.map(content),
  };
}

async function openRecord(admin: Admin, asked: RecordKey, person: Person): Promise<OpenRecord> {
  const key = await currentKey(admin, asked);
  const { collection, slug } = ownPlaceOf(admin.site, key, person);
  const works = admin.work.list(key);
  const loaded = await admin.authoring.load();
  const record = loaded.records.find(({ file }) => file.path === key);
  if (slug && !record && works.length === 0) {
    throw new Refused(404, `This ${collection.noun} has been deleted. The history can bring it back.`);
  }
  const work = works.find(({ author }) => author.id === person.id);
  const others = works.filter((each) => each !== work);
  const files = [
    ...others.flatMap((each) => uploadsIn(admin, each.edit)),
    ...(record ? filesOf(record) : []),
    ...(work ? uploadsIn(admin, work.edit) : []),
  ];
  return {
    summary: summaries(admin, loaded).find((each) => each.key === key) ?? unpublishedSummary(admin.site, key, []),
    published: versionIn(admin, loaded, key),
    work: work ?? null,
    others,
    files: [...new Map(files.map((file) => [file.name, file])).values()],
    ...(await admin.previews.refresh(key, person)),
    deletable: record !== undefined && !requiredSlugs(collection).includes(record.slug),
  };
}

export const recordRoutes: Route[] = [
  endpoint('GET /api/catalogue', 'editor', nothing, (_, { admin }) => catalogue(admin)),

  endpoint('GET /api/records', 'editor', z.object({ collection: z.string().optional() }), async (input, { admin }) =>
    summaries(admin, await admin.authoring.load()).filter(
      ({ collection }) => collection === (input.collection ?? collection),
    ),
  ),

  endpoint('GET /api/record', 'editor', keyed, ({ key }, { admin, person }) => openRecord(admin, key, person)),

  endpoint('GET /api/mentions', 'editor', sought, async (input, { admin, person }) => {
    const records = (await admin.authoring.load()).records.filter(
      ({ collection }) => collection.path === (input.collection ?? collection.path) && mayChange(person, collection),
    );
    return mentionsIn(records, input.words, admin.authoring);
  }),

  endpoint('GET /api/translations', 'editor', nothing, async (_, { admin, person }) => {
    const loaded = await admin.authoring.load();
    const gaps = new Map(translationGaps(loaded).map((gap) => [gap.record.file.path, gap]));
    return summaries(admin, loaded).flatMap(({ key, collection, title }) => {
      const gap = gaps.get(key);
      if (!gap || !mayChange(person, gap.record.collection)) return [];
      const behind = gap.behind.map(({ path, english, madeFrom = '' }) => ({ path, english, madeFrom }));
      const missing = gap.missing.map(({ path }) => path);
      return { key, collection, title, behind, missing, isUntouched: gap.isUntouched };
    });
  }),

  endpoint('GET /api/link-targets', 'editor', nothing, (_, { admin }) => linkTargets(admin.previews)),

  endpoint('GET /api/referencing-records', 'editor', keyed, async ({ key }, { admin }) => {
    const loaded = await admin.authoring.load();
    const record = loaded.records.find(({ file }) => file.path === key);
    const files = new Set(record && referencingRecords(record, loaded.records).map(({ file }) => file.path));
    return summaries(admin, loaded).filter((summary) => files.has(summary.key));
  }),

  endpoint('GET /api/links-here', 'editor', keyed, async ({ key }, { admin }) => {
    placeOf(admin.site, key);
    const files = new Set(await admin.authoring.linksTo(key));
    return summaries(admin, await admin.authoring.load()).filter((summary) => files.has(summary.key));
  }),
];
