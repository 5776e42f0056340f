import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { readManifest } from '../../../../runtime/server/read-manifest.ts';
import { type FormManifest, MANIFEST_PATH } from '../../../../runtime/shared/forms/manifest.ts';
import type { Admin } from '../admin.ts';
import type { Inbox as Opened } from '../inbox/submissions.ts';

export type Inbox = Opened & { manifest: FormManifest | undefined };

export async function withInbox<Result>(admin: Admin, work: (inbox: Inbox) => Promise<Result>): Promise<Result> {
  const built = await readFile(path.join(admin.options.outDir, MANIFEST_PATH), 'utf8').catch(() => undefined);
  const manifest = built ? readManifest({ readSiteFile: () => built }) : undefined;
  return admin.submissions.use((inbox) => work({ ...inbox, manifest }));
}
