import type { Backups } from './backups.ts';
import type { Checkout } from './checkout.ts';
import type { Submissions } from './inbox/submissions.ts';
import type { AccountMail } from './people/account-mail.ts';
import type { Accounts } from './people/accounts.ts';
import type { Previews } from './preview/previews.ts';
import type { Announcer } from './proposals/announcer.ts';
import type { Publisher } from './publishing/publisher.ts';
import type { Renewer } from './renewals/renewer.ts';
import type { Uploads } from './uploads/uploads.ts';
import type { WorkStore } from './work/store.ts';

/** The parts of a running admin. Every route is handed them. */
export interface Admin extends Checkout {
  publisher: Publisher;
  work: WorkStore;
  uploads: Uploads;
  previews: Previews;
  accounts: Accounts;
  accountMail: AccountMail;
  submissions: Submissions;
  announcer: Announcer;
  renewer: Renewer;
  backups: Backups;
  /** Lets whoever can read the terminal make the first account. */
  setupToken: string;
}
