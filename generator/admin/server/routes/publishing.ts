import * as z from 'zod';
import { endpoint, nothing, type Route } from '../http/route.ts';
import { readHistory } from '../publishing/history.ts';
import { oneAtATime, publishWork } from '../publishing/publish-work.ts';
import { restore, undo } from '../publishing/revert.ts';
import { ownPlaceOf } from '../records/keys.ts';
import { titleOf } from '../records/summaries.ts';
import { Refused } from '../refused.ts';

const key = z.string();
const commit = z.string().regex(/^[\da-f]{40,64}$/);

export const publishingRoutes: Route[] = [
  endpoint('POST /api/publish', 'editor', z.object({ key }), (input, { admin, person }) =>
    oneAtATime(() => publishWork(admin, person, input.key))
      .finally(() => void admin.announcer.catchUp())
      .finally(admin.renewer.retry),
  ),

  endpoint('POST /api/delete', 'editor', z.object({ key, hash: z.string() }), async (input, { admin, person }) => {
    const { collection } = ownPlaceOf(admin.site, input.key, person);
    const record = await admin.authoring.read(input.key);
    if (!record) throw new Refused(404, `This ${collection.noun} has been deleted already.`);
    const subject = `Delete ${collection.noun}: ${titleOf(admin.site, input.key, record.values)}`;
    const changes = await admin.authoring.remove([{ file: record.file, base: input.hash }]);
    const result = await admin.publisher.publish({ changes, person, subject, action: 'delete' });
    if (result.outcome === 'published') admin.work.discard(input.key, person.id);
    return result;
  }),

  endpoint('GET /api/status', 'editor', nothing, (_, { admin }) => admin.publisher.status()),

  endpoint(
    'POST /api/push',
    'editor',
    z.object({ keep: z.record(key, z.enum(['here', 'remote'])).optional() }),
    async ({ keep }, { admin, person }) => {
      await admin.publisher.push(person, keep);
      return admin.publisher.status();
    },
  ),

  endpoint(
    'GET /api/history',
    'editor',
    z.object({
      key: key.optional(),
      skip: z.coerce.number().int().min(0).optional(),
      deleted: z.stringbool().optional(),
    }),
    (query, { admin }) => readHistory(admin, query),
  ),

  endpoint(
    'POST /api/restore',
    'editor',
    z.object({ key, commit, side: z.enum(['before', 'after']) }),
    (input, { admin, person }) =>
      oneAtATime(() => restore(admin, person, input.key, input.commit + (input.side === 'before' ? '^' : ''))).finally(
        admin.renewer.retry,
      ),
  ),

  endpoint('POST /api/undo', 'editor', z.object({ commit }), (input, { admin, person }) =>
    oneAtATime(() => undo(admin, person, input.commit)).finally(admin.renewer.retry),
  ),
];
