// Moves a member's date once its dues are paid. It compares the store with content/, so a kill loses nothing.
import pLimit from 'p-limit';
import { ACCOUNTS, accountsIn, entriesOf } from '../../../../runtime/server/store/accounts.ts';
import type { Documents } from '../../../../runtime/server/store/documents.ts';
import { changeAccount } from '../../../../runtime/server/store/dues.ts';
import { STORE_DEADLINE } from '../../../../runtime/server/store/store.ts';
import { type DuesAccount, isPaidInFull, type Payment } from '../../../../runtime/shared/billing/accounts.ts';
import { withDeadline } from '../../../../runtime/shared/forms/deadline.ts';
import { companyName } from '../../../../runtime/shared/members/firms.ts';
import { formatDate } from '../../../../runtime/shared/text/dates.ts';
import type { RecordFacts } from '../../../../templates/kit/collection.ts';
import type { DateLeft } from '../../api/renewals.ts';
import type { Checkout } from '../checkout.ts';
import { readLog } from '../git/log.ts';
import type { Submissions } from '../inbox/submissions.ts';
import { oneAtATime } from '../publishing/publish-work.ts';
import type { Publisher } from '../publishing/publisher.ts';
import { loadMembers, type Members } from './members.ts';

/** For a store that was out of reach, or a fault that was mended by hand. */
const INTERVAL = 5 * 60 * 1000;

type Parts = Checkout & { submissions: Submissions; publisher: Publisher };

export interface Renewer {
  /** Resolves to what it could not do. It never rejects: what fails is tried again. */
  catchUp(): Promise<DateLeft[]>;
  /** After content changes. It leaves the store closed unless something was left. */
  retry(): void;
  close(): Promise<void>;
}

/** Whether a try that was cut short had made its commit, which an owner may have undone since. */
async function wasCommitted({ repository }: Parts, { moving }: DuesAccount): Promise<boolean> {
  if (!moving) return false;
  const commits = await readLog(repository, [`--since=@${Math.floor(moving.since / 1000)}`, '--', moving.file]);
  return commits.some(({ action }) => action === 'renew');
}

/** Throws with the reason, if it was not published. */
async function publishDate(
  { authoring, publisher }: Parts,
  store: Documents,
  account: DuesAccount,
  { roster, lapsing }: Members,
  entry: RecordFacts,
): Promise<void> {
  const record = await authoring.read(entry.source);
  if (!record?.values) throw new Error('Its file can only be edited by hand.');
  const values = {
    ...record.values,
    [lapsing.date]: account.about.paysUntil,
    ...(account.reinstates && { [lapsing.flag]: false }),
  };
  const { file, changes } = await authoring.edit({ collection: record.collection, original: record, values });
  const entries = await entriesOf(store, account);
  const { by = 'Renewals', supplier } = entries.findLast(({ type }) => type === 'payment') as Payment;
  const person = { id: '', name: by, email: supplier.email, role: 'owner' } as const;
  const subject = `Renew ${roster.collection.noun}: ${companyName(roster.firmOf(entry))}`;
  await store.transact(changeAccount(account.id, { moving: { file, since: Date.now() } }));
  const result = await publisher.publish({ changes, person, subject, action: 'renew', file });
  if (result.outcome === 'invalid') throw new Error(result.problems.map(({ message }) => message).join(' '));
}

/** Resolves to what an owner must do, if anything. A date is never moved back. */
async function follow(parts: Parts, store: Documents, account: DuesAccount): Promise<DateLeft | undefined> {
  const members = await loadMembers(parts);
  const { id, about, buyer } = account;
  const entry = members.entries.find(({ key }) => key === about.member);
  const firm = entry && members.roster.firmOf(entry);
  const [isPaid, day] = [isPaidInFull(account), formatDate(about.paysUntil)];
  const title = firm ? companyName(firm) : buyer.name;
  const left = (message: string): DateLeft => ({ account: id, key: entry?.source, title, message });

  if (!isPaid && firm?.paidUntil === about.paysUntil) {
    const why = account.invoice ? 'A payment was reversed' : 'Its invoice was cancelled';
    return left(`${why}, but it is still paid until ${day}. Undo its renewal in History, or leave the date.`);
  }
  if (isPaid && (firm?.paidUntil ?? '') < about.paysUntil && !(await wasCommitted(parts, account))) {
    const unmoved = `It has paid until ${day}, but its date could not be moved.`;
    if (!entry) {
      const [broken] = members.broken;
      const cause = broken
        ? `It cannot be found while ${broken.title} needs mending.`
        : 'It has been deleted. Restore it in History or, if it was added again, set its date there.';
      return left(`${unmoved} ${cause}`);
    }
    try {
      await publishDate(parts, store, account, members, entry);
    } catch (failure) {
      return left(`${unmoved} ${(failure as Error).message} The date moves by itself once that is mended.`);
    }
  }
  await store.transact(changeAccount(id, { isApplied: isPaid, moving: undefined }));
  return undefined;
}

/** As the owner has dealt with it some other way. */
export async function leaveDate(store: Documents, id: string): Promise<void> {
  const account = await store.get(ACCOUNTS, id);
  if (account) await store.transact(changeAccount(id, { isApplied: isPaidInFull(account), moving: undefined }));
}

export function startRenewer(parts: Parts): Renewer {
  const inTurn = pLimit(1);
  let left: DateLeft[] = [];
  let lastFailure: string | undefined;

  async function followAll(store: Documents): Promise<DateLeft[]> {
    const found: DateLeft[] = [];
    for (const account of await withDeadline(accountsIn(store, 'unapplied'), STORE_DEADLINE)) {
      // Only this takes a turn with publishing, so that a store that is out of reach holds up no editor.
      const problem = await oneAtATime(() => follow(parts, store, account as DuesAccount));
      if (problem) found.push(problem);
    }
    return found;
  }

  function catchUpIf(isNeeded: () => unknown): Promise<DateLeft[]> {
    return inTurn(async () => {
      try {
        if (await isNeeded()) left = await parts.submissions.inStore(followAll);
      } catch (failure) {
        const { message } = failure as Error;
        if (message !== lastFailure) parts.options.log(`Paid members’ dates are not moved yet. ${message}`);
        lastFailure = message;
      }
      return left;
    });
  }

  // An admin whose site has no dues leaves the store closed.
  const hasDues = async (): Promise<unknown> => parts.site.roster && (await loadMembers(parts)).rules;
  const timer = setInterval(() => catchUpIf(hasDues), INTERVAL);
  void catchUpIf(hasDues);
  return {
    catchUp: () => catchUpIf(() => true),
    retry: () => void catchUpIf(() => left.length > 0),
    close: () => inTurn(() => clearInterval(timer)),
  };
}
