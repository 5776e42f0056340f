import { randomBytes } from 'node:crypto';
import { listen } from '../../../runtime/server/listen.ts';
import type { Site } from '../../../templates/kit/site.ts';
import { openAuthoring } from '../../authoring/index.ts';
import { PlainError } from '../../common/errors.ts';
import { isWithin } from '../../common/files.ts';
import { runGitWith } from '../../common/git.ts';
import { runInSpawner } from '../../common/spawner.ts';
import type { Admin } from './admin.ts';
import { startBackups } from './backups.ts';
import type { AdminOptions } from './checkout.ts';
import { openRepository } from './git/repository.ts';
import { adminApp } from './http/app.ts';
import { createSubmissions } from './inbox/submissions.ts';
import { createAccountMail } from './people/account-mail.ts';
import { openAccounts } from './people/accounts.ts';
import { createPreviews } from './preview/previews.ts';
import { startAnnouncer } from './proposals/announcer.ts';
import { startPublisher } from './publishing/publisher.ts';
import { startRenewer } from './renewals/renewer.ts';
import { adminRoutes } from './routes/index.ts';
import { openUploads } from './uploads/uploads.ts';
import { openWorkStore } from './work/store.ts';

export interface RunningAdmin {
  /** With a final slash. */
  url: string;
  /** The one-time address for the first account, while there is none. */
  setupUrl: string | undefined;
  admin: Admin;
  /** Finishes the answers under way, and a publish among them. */
  close(): Promise<void>;
}

type Closer = () => Promise<void> | void;

async function assemble(site: Site, options: AdminOptions, onClose: (close: Closer) => void): Promise<Admin> {
  const { contentDir, outDir, cacheDir, dataDir, env, publicUrl, today, log } = options;
  if ([contentDir, outDir].some((folder) => isWithin(folder, dataDir))) {
    throw new PlainError(
      `The data folder ${dataDir} holds accounts, so keep it out of the content and the built site.`,
    );
  }
  const repository = await openRepository(contentDir);
  const accountMail = createAccountMail(env, log);
  const accounts = await openAccounts(dataDir, {
    secure: publicUrl?.protocol === 'https:',
    sendCode: accountMail.sendCode,
  });
  onClose(accounts.close);
  const work = openWorkStore(dataDir);
  onClose(work.close);
  const uploads = openUploads(options, work.uploadsInUse);
  const authoring = openAuthoring(site, { contentDir, cacheDir, today });
  const parts = { options, site, authoring, repository, work, uploads };
  const publisher = await startPublisher(parts);
  onClose(publisher.close);
  const submissions = createSubmissions(options);
  onClose(submissions.close);
  const announcer = startAnnouncer({ ...parts, publisher, submissions });
  onClose(announcer.close);
  const renewer = startRenewer({ ...parts, publisher, submissions });
  onClose(renewer.close);
  const backups = startBackups(options);
  onClose(backups.close);
  const setupToken = randomBytes(18).toString('base64url');
  return {
    ...parts,
    publisher,
    previews: createPreviews(parts),
    accounts,
    accountMail,
    submissions,
    announcer,
    renewer,
    backups,
    setupToken,
  };
}

export async function startAdmin(site: Site, options: AdminOptions): Promise<RunningAdmin> {
  runGitWith(runInSpawner);
  const closers: Closer[] = [];
  async function closeParts(): Promise<void> {
    for (const close of closers.splice(0).reverse()) await close();
  }
  try {
    const admin = await assemble(site, options, (close) => closers.push(close));
    const listener = await listen(adminApp(admin, adminRoutes()), options);
    const url = options.publicUrl?.href ?? `${listener.origin}/`;
    return {
      url,
      // After the #, so that it is in no proxy's log.
      setupUrl: admin.accounts.list().length === 0 ? `${url}setup#${admin.setupToken}` : undefined,
      admin,
      close: () => listener.close().then(closeParts),
    };
  } catch (failure) {
    await closeParts();
    throw failure;
  }
}
