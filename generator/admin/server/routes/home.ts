import { existsSync } from 'node:fs';
import { readStoreSettings } from '../../../../runtime/server/forms/settings.ts';
import { addDays } from '../../../../runtime/shared/text/dates.ts';
import { findStandIns } from '../../../build/check/stand-ins.ts';
import type { Person } from '../../api/people.ts';
import type { Home } from '../../api/publishing.ts';
import type { Admin } from '../admin.ts';
import { endpoint, nothing, type Route, route } from '../http/route.ts';
import { readHistory } from '../publishing/history.ts';
import { mayChange, placeOf } from '../records/keys.ts';
import { fieldProblems } from '../records/problems.ts';
import { summaries } from '../records/summaries.ts';
import { Refused } from '../refused.ts';

const SOON_DAYS = 30;
const RECENT = 8;

const soonestFirst = (a: { on: string }, b: { on: string }): number => a.on.localeCompare(b.on);

async function home(admin: Admin, person: Person): Promise<Home> {
  const [loaded, { commits }] = await Promise.all([
    admin.authoring.load(),
    readHistory(admin, { byStaff: true }, RECENT),
  ]);
  const all = summaries(admin, loaded);
  const theirs = all.filter(({ key }) => mayChange(person, placeOf(admin.site, key).collection));
  const today = admin.options.today();
  const soon = addDays(today, SOON_DAYS);
  const { files, placeholders } = findStandIns(admin.site, loaded.records);
  const works = admin.work.list();
  return {
    unpublished: [...new Set(works.map(({ key }) => key))].flatMap((key) => {
      const [summary, onIt] = [theirs.find((each) => each.key === key), works.filter((work) => work.key === key)];
      const mine = onIt.some(({ author }) => author.id === person.id);
      return summary ? { ...summary, savedAt: onIt[0]?.savedAt ?? '', mine } : [];
    }),
    scheduled: theirs
      .flatMap(({ publish: on, ...rest }) => (on && on > today ? { ...rest, on } : []))
      .sort(soonestFirst),
    expiring: theirs
      .flatMap(({ expires: on, ...rest }) => (on && on >= today && on <= soon ? { ...rest, on } : []))
      .sort(soonestFirst),
    recent: commits,
    launch: {
      samples: all.filter(({ states }) => states.includes('sample')),
      placeholders: fieldProblems([...files, ...placeholders], loaded),
    },
  };
}

export const homeRoutes: Route[] = [
  endpoint('GET /api/home', 'editor', nothing, (_, { admin, person }) => home(admin, person)),
];

const DOWNLOAD = '/files/backup';

export const backupRoutes: Route[] = [
  endpoint('GET /api/backups', 'owner', nothing, (_, { admin }) => ({
    failure: admin.backups.failure(),
    holdsSubmissions: readStoreSettings(admin.options.env).engine === 'sqlite',
  })),

  // In two steps, so that the app can show a failure, and the browser saves a large file without holding it in memory.
  endpoint('POST /api/backups', 'owner', nothing, async (_, { admin }) => {
    await admin.backups.prepareDownload();
    return { url: DOWNLOAD };
  }),

  route(`GET ${DOWNLOAD}`, 'owner', ({ admin, response }) => {
    const { download } = admin.backups;
    if (!existsSync(download)) throw new Refused(404, 'This download has expired. Choose "Download everything" again.');
    const name = `website-${admin.options.today()}.tar.gz`;
    response.type('application/gzip').download(download, name, { dotfiles: 'allow', cacheControl: false });
  }),
];
