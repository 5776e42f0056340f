import { buffer } from 'node:stream/consumers';
import type { Request } from 'express';
import * as z from 'zod';
import { expiringDocuments, NOTICE_DAYS } from '../../../../runtime/server/store/member-files.ts';
import { STORE_DEADLINE } from '../../../../runtime/server/store/store.ts';
import { withDeadline } from '../../../../runtime/shared/forms/deadline.ts';
import { addDays, formatDate } from '../../../../runtime/shared/text/dates.ts';
import type { RecordFacts } from '../../../../templates/kit/collection.ts';
import type { Roster, RosterContext, WatchList } from '../../../../templates/kit/roster.ts';
import { standingOn } from '../../../../templates/kit/schedule.ts';
import { hashOf } from '../../../common/files.ts';
import { inFormWords, type Problem } from '../../../common/problems.ts';
import { checkSize, SHEET_LIMITS } from '../../../spreadsheet/limits.ts';
import { WhichSheet } from '../../../spreadsheet/read.ts';
import { BrokenRecords, openRoster, type PlannedImport } from '../../../spreadsheet/roster.ts';
import type { FieldProblem } from '../../api/records.ts';
import { ROSTER_DOWNLOAD, type RosterChoices, type RosterInfo, type RosterPreview } from '../../api/roster.ts';
import type { Admin } from '../admin.ts';
import { endpoint, fileEndpoint, nothing, type Route, route, sizeOfBody } from '../http/route.ts';
import { fieldProblems } from '../records/problems.ts';
import { Refused } from '../refused.ts';
import { keysInStore } from '../work/changes.ts';

const choices = z.object({ sheet: z.string().max(100).optional(), remove: z.stringbool().optional() });

export function rosterInfo({ collection, needed, lapsing }: Roster, singles: Record<string, unknown>): RosterInfo {
  return { collection: collection.path, needed, megabytes: SHEET_LIMITS.megabytes, lapsing: lapsing(singles) };
}

async function plan(admin: Admin, request: Request, { sheet, remove = false }: RosterChoices): Promise<PlannedImport> {
  checkSize(sizeOfBody(request));
  return openRoster(admin.site, admin.authoring).plan(await buffer(request), {
    sheet,
    remove,
    storedKeys: (collection) => keysInStore(admin.submissions, collection),
  });
}

function fingerprintOf({ changes }: PlannedImport): string | undefined {
  return changes.length > 0 ? hashOf(JSON.stringify(changes)) : undefined;
}

async function inWords({ authoring }: Admin, errors: readonly Problem[]): Promise<FieldProblem[]> {
  return errors.length > 0 ? fieldProblems(errors.map(inFormWords), await authoring.load()) : [];
}

async function preview(admin: Admin, request: Request, input: RosterChoices): Promise<RosterPreview> {
  try {
    const planned = await plan(admin, request, input);
    const { faults, elsewhere } = planned.blame((await admin.authoring.review(planned.changes)).errors);
    if (planned.faults.length + faults.length + elsewhere.length > 0) {
      return { outcome: 'refused', faults: [...planned.faults, ...faults], problems: await inWords(admin, elsewhere) };
    }
    return { outcome: 'ready', lines: planned.lines, notes: planned.notes, fingerprint: fingerprintOf(planned) };
  } catch (failure) {
    if (failure instanceof WhichSheet)
      return { outcome: 'which-sheet', message: failure.message, sheets: failure.sheets };
    if (!(failure instanceof BrokenRecords)) throw failure;
    return { outcome: 'refused', faults: [], problems: await inWords(admin, failure.errors) };
  }
}

function subjectOf({ lines }: PlannedImport): string {
  const counts = ['added', 'changed', 'removed'].flatMap((wanted) => {
    const count = lines.filter(({ outcome }) => outcome === wanted).length;
    return count > 0 ? `${count} ${wanted}` : [];
  });
  return `Import the roster: ${counts.join(', ')}`;
}

/** From the private files of those on the site. The other lists must not fail with the store. */
async function documentsRunningOut(
  { submissions }: Admin,
  { records, today }: RosterContext<RecordFacts>,
): Promise<WatchList> {
  const list = { id: 'documents', title: 'Documents running out' };
  const current = new Map(records.filter((each) => standingOn(each, today) === 'live').map((each) => [each.key, each]));
  try {
    const asking = submissions.inStore((store) => expiringDocuments(store, addDays(today, NOTICE_DAYS)));
    const due = (await withDeadline(asking, STORE_DEADLINE)).flatMap(({ key, label, expires }) => {
      const source = current.get(key)?.source;
      return source ? { source, detail: `${label}, good until ${formatDate(expires)}` } : [];
    });
    return { ...list, records: due, whenEmpty: `No document has run out, or will in the next ${NOTICE_DAYS} days.` };
  } catch (failure) {
    return { ...list, records: [], whenEmpty: `The private files could not be read. ${(failure as Error).message}` };
  }
}

export const rosterRoutes: Route[] = [
  endpoint('GET /api/roster', 'editor', nothing, async (_, { admin, person }) => {
    const { rules, context } = openRoster(admin.site, admin.authoring);
    const members = await context();
    const lists = rules.watchLists(members);
    return person.role === 'owner' ? lists.toSpliced(1, 0, await documentsRunningOut(admin, members)) : lists;
  }),

  fileEndpoint('PUT /api/roster/preview', 'editor', choices, (input, { admin, request }) =>
    preview(admin, request, input),
  ),

  fileEndpoint(
    'PUT /api/roster',
    'editor',
    choices.extend({ fingerprint: z.string() }),
    async (input, { admin, person, request }) => {
      const planned = await plan(admin, request, input);
      if (fingerprintOf(planned) !== input.fingerprint) return { outcome: 'outdated' };
      const [{ changes }, subject] = [planned, subjectOf(planned)];
      return admin.publisher.publish({ changes, person, action: 'import', subject });
    },
  ),

  route(`GET ${ROSTER_DOWNLOAD}`, 'editor', async ({ admin, response }) => {
    const csv = await openRoster(admin.site, admin.authoring)
      .csv()
      .catch(async (failure) => {
        if (!(failure instanceof BrokenRecords)) throw failure;
        const [first] = await inWords(admin, failure.errors);
        throw new Refused(409, `${first?.title} needs mending first, or the download would leave it out.`);
      });
    response.set('Cache-Control', 'no-store').attachment(`roster-${admin.options.today()}.csv`).send(csv);
  }),
];
