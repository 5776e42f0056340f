import type { Route } from '../http/route.ts';
import { accountRoutes } from './accounts.ts';
import { appRoutes } from './app.ts';
import { changedEventRoutes } from './changed-events.ts';
import { backupRoutes, homeRoutes } from './home.ts';
import { inboxRoutes } from './inbox.ts';
import { launchingRoutes } from './launching.ts';
import { mailingRoutes } from './mailings.ts';
import { memberFileRoutes } from './member-file.ts';
import { peopleRoutes, sessionRoutes } from './people.ts';
import { previewRoutes } from './preview.ts';
import { proposalRoutes } from './proposals.ts';
import { publishingRoutes } from './publishing.ts';
import { recordRoutes } from './records.ts';
import { renewalRoutes } from './renewals.ts';
import { rosterRoutes } from './roster.ts';
import { uploadRoutes } from './uploads.ts';
import { workRoutes } from './work.ts';

/** All that the admin answers. Each route says who may call it, and a test walks this table. */
export function adminRoutes(): Route[] {
  return [
    ...sessionRoutes(),
    ...peopleRoutes,
    ...homeRoutes,
    ...backupRoutes,
    ...recordRoutes,
    ...workRoutes,
    ...uploadRoutes,
    ...previewRoutes,
    ...publishingRoutes,
    ...inboxRoutes,
    ...accountRoutes,
    ...proposalRoutes,
    ...launchingRoutes,
    ...rosterRoutes,
    ...memberFileRoutes,
    ...mailingRoutes,
    ...changedEventRoutes,
    ...renewalRoutes,
    // Last, as it takes every other address.
    ...appRoutes(),
  ];
}
