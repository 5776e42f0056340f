// Tells each sender once their record is on the site. It compares the store with content/, so a kill loses nothing.
import pLimit from 'p-limit';
import { askedIn, emailOf, sameAddress } from '../../../../runtime/server/store/kinds.ts';
import { addMemberDocuments, changeMemberFile } from '../../../../runtime/server/store/member-files.ts';
import { mailMemberLink } from '../../../../runtime/server/store/member-links.ts';
import { decide, openProposals, type Proposed } from '../../../../runtime/server/store/proposals.ts';
import type { Store } from '../../../../runtime/server/store/store.ts';
import { companyName, type Firm, listedAddresses } from '../../../../runtime/shared/members/firms.ts';
import { standingOn } from '../../../../templates/kit/schedule.ts';
import { hashOf } from '../../../common/files.ts';
import type { LoadedRecord } from '../../../content/record.ts';
import type { Checkout } from '../checkout.ts';
import type { Submissions } from '../inbox/submissions.ts';
import type { Publisher } from '../publishing/publisher.ts';
import { currentKey } from '../work/current-key.ts';
import type { WorkStore } from '../work/store.ts';
import { PROPOSAL_MARK, workKeyOf } from './draft.ts';

/** For a record that reaches visitors later: it was scheduled or waited for a push, or the store was out of reach. */
const INTERVAL = 5 * 60 * 1000;

type Parts = Checkout & { work: WorkStore; submissions: Submissions; publisher: Publisher };

export interface Announcer {
  /** Never rejects: what fails is tried again. */
  catchUp(): Promise<void>;
  close(): Promise<void>;
}

/** What an accepted proposal has been published as, even as a draft. */
export async function recordMadeFrom(
  parts: Checkout & { work: WorkStore },
  sent: Proposed,
): Promise<LoadedRecord | undefined> {
  if (!parts.work.movedTo(workKeyOf(sent))) return undefined;
  const key = await currentKey(parts, workKeyOf(sent));
  return (await parts.authoring.load()).records.find(({ file }) => file.path === key);
}

/** Starts a new member's private file, and mails its link. Doing it again changes nothing. */
async function welcome({ documents }: Store, sent: Proposed, firm: Firm): Promise<void> {
  const { key } = firm;
  const files = askedIn(sent).questions.flatMap(({ name, label }) => {
    const file = sent.files?.[name];
    return file ? { label, fileId: file.id, addedAt: sent.receivedAt } : [];
  });
  await documents.transact(addMemberDocuments(key, files));
  if (sent.lang === 'fr') await documents.transact(changeMemberFile(key, (file) => ({ language: 'fr', ...file })));
  // A link opens only for a listed address, and the owner may have corrected the one that applied.
  const listed = listedAddresses(firm);
  const email = listed.find((each) => sameAddress(each) === sameAddress(emailOf(sent))) ?? listed[0];
  if (!email) return;
  const request = { id: hashOf(workKeyOf(sent)).slice(0, 32), email, lang: sent.lang };
  await mailMemberLink(documents, { ...request, firms: [{ key, company: companyName(firm) }] }, Date.now());
}

async function announce(parts: Parts, store: Store, sent: Proposed): Promise<void> {
  const made = await recordMadeFrom(parts, sent);
  const isNew = sent.proposal.changes === undefined;
  const isLive = made?.entry && standingOn(made.entry, parts.options.today()) === 'live';
  // A lapsed firm's change is taken too, and it has no page to wait for.
  if (!made?.entry || (isNew && !isLive)) return;
  const { entry, collection } = made;
  const { roster } = parts.site;
  if (isNew && collection === roster?.collection) await welcome(store, sent, roster.firmOf(entry));
  const record = { key: entry.key, address: isLive ? collection.address?.(entry) : undefined };
  await store.documents.transact(decide(sent, { state: 'published', record }, Date.now()));
}

export function startAnnouncer(parts: Parts): Announcer {
  const inTurn = pLimit(1);

  async function announceAll(): Promise<void> {
    // An admin that has published no proposal leaves the store closed.
    if (!parts.work.hasMoved(PROPOSAL_MARK)) return;
    if (['waiting', 'blocked'].includes((await parts.publisher.status()).site)) return;
    await parts.submissions.use(async ({ store }) => {
      for (const sent of await openProposals(store.documents)) await announce(parts, store, sent);
    });
  }

  const catchUp = (): Promise<void> =>
    inTurn(announceAll).catch((failure: Error) => parts.options.log(`Senders are not told yet. ${failure.message}`));
  const timer = setInterval(catchUp, INTERVAL);
  void catchUp();
  return { catchUp, close: () => inTurn(() => clearInterval(timer)) };
}
