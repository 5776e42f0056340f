import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { storeForSite } from '../../../../runtime/server/forms/service.ts';
import { readStoreSettings } from '../../../../runtime/server/forms/settings.ts';
import { readManifest } from '../../../../runtime/server/read-manifest.ts';
import { rememberWording } from '../../../../runtime/server/staff/wording.ts';
import { rememberBilling } from '../../../../runtime/server/store/accounts.ts';
import type { Documents } from '../../../../runtime/server/store/documents.ts';
import { LedgerRefusal } from '../../../../runtime/server/store/ledger.ts';
import { openStore } from '../../../../runtime/server/store/open.ts';
import { databaseFile } from '../../../../runtime/server/store/sqlite-file.ts';
import type { Store } from '../../../../runtime/server/store/store.ts';
import type { Form } from '../../../../runtime/shared/forms/form.ts';
import { type FormManifest, MANIFEST_PATH } from '../../../../runtime/shared/forms/manifest.ts';
import type { AdminOptions } from '../checkout.ts';
import { Refused } from '../refused.ts';

export interface Inbox {
  store: Store;
  /** The forms that the site takes now. The store also remembers those that it took before. */
  siteForms: Form[];
  /** Unset until the site is built. */
  manifest: FormManifest | undefined;
}

export interface Submissions {
  /** A failure of the store is refused with its cause, which an owner can pass on. */
  use<Result>(work: (inbox: Inbox) => Promise<Result>): Promise<Result>;
  /** The same, for work that needs only the store's documents. */
  inStore<Result>(work: (store: Documents) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** The form server's store. It is opened at first use, so that editing works even where it is out of reach. */
export function createSubmissions({ outDir, dataDir, env, push, live, log }: AdminOptions): Submissions {
  let opened: { settings: string; store: Promise<Store>; built?: string | undefined } | undefined;

  async function close(): Promise<void> {
    const closing = opened?.store;
    opened = undefined;
    // A store that could not be reached fails again as it closes, and the rest of the admin must still close.
    await closing?.then((store) => store.close()).catch(() => {});
  }

  async function open(): Promise<Inbox> {
    const built = await readFile(path.join(outDir, MANIFEST_PATH), 'utf8').catch(() => undefined);
    const manifest = built ? readManifest({ readSiteFile: () => built }) : undefined;
    const settings = storeForSite(readStoreSettings(env), manifest?.firebaseProject);
    // An empty inbox would be a lie, and a place given here would not count there.
    if (settings.engine === 'sqlite' && push && !live && !existsSync(databaseFile(dataDir))) {
      throw new Refused(
        503,
        'The submissions are not kept on this computer. Whoever runs the admin can point it at them, with ' +
          'FORM_STORE=firestore or with --data and the form server’s folder.',
      );
    }
    if (opened?.settings !== JSON.stringify(settings)) {
      const store = close().then(() => openStore(settings, dataDir));
      opened = { settings: JSON.stringify(settings), store };
      store.catch(() => (opened?.store === store ? close() : undefined));
    }
    const [current, siteForms] = [opened, manifest?.forms ?? []];
    const store = await current.store;
    // The form server does this too, but only every few seconds or minutes.
    if (current.built !== built) await rememberWording(store, siteForms, Date.now());
    if (manifest && current.built !== built) await rememberBilling(store.documents, manifest);
    current.built = built;
    return { store, siteForms, manifest };
  }

  function explain(failure: Error): never {
    if (failure instanceof Refused) throw failure;
    if (failure instanceof LedgerRefusal) throw new Refused(409, failure.message);
    log(failure.stack ?? failure.message);
    throw new Refused(
      503,
      `The submissions are out of reach. Try again, then tell whoever runs the site: ${failure.message}`,
    );
  }

  const use: Submissions['use'] = (work) => open().then(work).catch(explain);
  return { use, inStore: (work) => use(({ store }) => work(store.documents)), close };
}
