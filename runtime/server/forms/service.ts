import type { Router } from 'express';
import { StartupError } from '../errors.ts';
import { startExpiry } from '../expiry.ts';
import { createMailer } from '../mail/mailer.ts';
import { startMailWorker } from '../mail/worker.ts';
import { openStore, type StoreSettings } from '../store/open.ts';
import { type FormParts, readManifest } from './parts.ts';
import { createInbox } from './preview-inbox.tsx';
import { createFormRouter } from './router.ts';
import { type Environment, mailWarning, readFormSettings } from './settings.ts';

interface FormServiceOptions extends Pick<FormParts, 'readSiteFile' | 'log'> {
  dataDir: string;
  env: Environment;
  /** For the dev server, which may start before the site builds, and may use SQLite for a Firebase site. */
  preview?: boolean;
}

export interface FormService {
  /** To be mounted at the site's base path, with no body parser before it. */
  router: Router;
  /** The waiting mail, for the dev server alone. */
  inbox: Router;
  close(): Promise<void>;
}

/** Browsers write to the site's Firebase project, so the server must too, or the office has two places to look. */
export function storeForSite(store: StoreSettings, siteProject: string | undefined): StoreSettings {
  if (!siteProject) return store;
  if (store.engine === 'sqlite') {
    throw new StartupError(
      'site.yaml has a firebase block, so browsers write to Firestore, but this server would write to SQLite and ' +
        'split the records in two. Set FORM_STORE=firestore, or remove the block and build again.',
    );
  }
  if ((store.projectId ?? siteProject) === siteProject) return { ...store, projectId: siteProject };
  throw new StartupError(
    `GOOGLE_CLOUD_PROJECT is "${store.projectId}", but site.yaml names "${siteProject}". Make them the same.`,
  );
}

/** The forms on a server that keeps running: it answers once a submission is stored, and mails it afterwards. */
export async function startFormService(options: FormServiceOptions): Promise<FormService> {
  const { dataDir, env, readSiteFile, log, preview } = options;
  const settings = readFormSettings(env);
  const storeSettings = preview ? settings.store : storeForSite(settings.store, readManifest(options).firebaseProject);
  const mailer = settings.mail && (await createMailer(settings.mail));
  const store = await openStore(storeSettings, dataDir);
  const parts: FormParts = { settings, store, mailer, now: Date.now, log, readSiteFile };
  const warning = mailWarning(settings);
  if (warning) log(warning);

  const worker = startMailWorker(parts);
  // A preview's settings are not published, so they must erase nothing.
  const expiry = preview ? undefined : startExpiry(parts);
  return {
    router: createFormRouter(parts, async () => worker.wake()),
    inbox: createInbox(parts),
    async close() {
      await Promise.all([worker.stop(), expiry?.stop()]);
      await store.close();
    },
  };
}
