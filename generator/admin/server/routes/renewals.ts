import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { ACCOUNTS, accountsOfMember } from '../../../../runtime/server/store/accounts.ts';
import type { Documents } from '../../../../runtime/server/store/documents.ts';
import { currentDues, sendDuesAgain } from '../../../../runtime/server/store/dues.ts';
import {
  changeMemberFile,
  invoiceAddresses,
  isBilledAt,
  readMemberFile,
} from '../../../../runtime/server/store/member-files.ts';
import { OUTBOX } from '../../../../runtime/server/store/outbox.ts';
import { type DuesAccount, owedOn } from '../../../../runtime/shared/billing/accounts.ts';
import { canReplyTo } from '../../../../runtime/shared/forms/address.ts';
import type { Firm } from '../../../../runtime/shared/members/firms.ts';
import { LONGEST_LINE, MOST_CONTACTS } from '../../api/member-file.ts';
import type { MemberAccount } from '../../api/renewals.ts';
import type { Admin } from '../admin.ts';
import { endpoint, nothing, type Route } from '../http/route.ts';
import { Refused } from '../refused.ts';
import { loadMembers } from '../renewals/members.ts';
import { failuresOf, listRenewals, sendRenewals } from '../renewals/offers.ts';
import { leaveDate } from '../renewals/renewer.ts';

const language = z.enum(['en', 'fr']);
const email = z
  .string()
  .max(LONGEST_LINE)
  .refine(canReplyTo, { error: ({ input }) => `"${input}" is not an e-mail address. Type it like pat@example.com.` });
const ofAccount = z.object({ account: z.string() });

const offer = z.object({
  member: z.string(),
  buyer: z.object({ name: z.string(), address: z.array(z.string()), emails: z.array(email).min(1), language }),
  paidUntil: z.iso.date().optional(),
  paysUntil: z.iso.date(),
  cents: z.int().min(1).max(1e9),
  taxes: z.array(z.object({ name: z.string().max(20), rate: z.number().min(0).max(100) })),
  seen: z.string().optional(),
});
const offers = z
  .array(offer)
  .refine((all) => new Set(all.map(({ member }) => member)).size === all.length, 'A firm is in this list twice.');

async function firmAt(admin: Admin, member: string): Promise<Firm> {
  const { entries, roster } = await loadMembers(admin);
  const entry = entries.find(({ key }) => key === member);
  if (!entry) throw new Refused(404, 'This member has been deleted, or needs mending.');
  return roster.firmOf(entry);
}

async function accountsOf(store: Documents, member: string): Promise<MemberAccount[]> {
  const accounts = (await accountsOfMember(store, member)) as DuesAccount[];
  return accounts.toReversed().map((account) => {
    const { id, about, invoice, numbers } = account;
    return { id, paysUntil: about.paysUntil, owed: owedOn(account), isCancelled: !invoice, numbers };
  });
}

export const renewalRoutes: Route[] = [
  endpoint('GET /api/renewals', 'owner', nothing, async (_, { admin }) => {
    const members = await loadMembers(admin);
    const { rules } = members;
    return rules ? admin.submissions.inStore((store) => listRenewals(store, members, rules)) : null;
  }),

  endpoint('POST /api/renewals', 'owner', z.object({ offers }), async (input, { admin }) => {
    const members = await loadMembers(admin);
    const { rules } = members;
    if (!rules) throw new Refused(409, 'Nothing was sent, because the settings no longer have dues and billing.');
    // A payment on a cancelled invoice carries over, and may pay the new one in full.
    const sending = admin.submissions.inStore((store) => sendRenewals(store, members, rules, input.offers));
    return sending.finally(() => void admin.renewer.catchUp());
  }),

  endpoint(
    'PUT /api/renewals/address',
    'owner',
    z.object({
      member: z.string(),
      was: z.array(z.string()),
      emails: z.array(email).min(1, 'Type an e-mail address.').max(MOST_CONTACTS, `Type ${MOST_CONTACTS} at most.`),
      language: language.optional(),
    }),
    async ({ member, was, emails, language }, { admin }) => {
      const firm = await firmAt(admin, member);
      const change = changeMemberFile(member, (file) => {
        const [now, chosen] = [invoiceAddresses(firm, file), { ...file, ...(language && { language }) }];
        if (isDeepStrictEqual(now, emails)) return chosen;
        if (!isDeepStrictEqual(now, was))
          throw new Refused(409, `Its address has just been changed to ${now.join(', ')}. Close this, and look again.`);
        const nameAt = (email: string): string => file.billingContacts.find((it) => isBilledAt(it, email))?.name ?? '';
        return { ...chosen, billingContacts: emails.map((email) => ({ name: nameAt(email), email })) };
      });
      await admin.submissions.inStore((store) => store.transact(change));
    },
  ),

  endpoint('POST /api/renewals/resend', 'owner', ofAccount, (input, { admin }) =>
    admin.submissions.inStore(async (store) => {
      const { about } = (await store.get(ACCOUNTS, input.account)) ?? {};
      if (!about || !('member' in about)) throw new Refused(404, 'There is no such invoice for dues.');
      const emails = invoiceAddresses(await firmAt(admin, about.member), await readMemberFile(store, about.member));
      if (emails.length === 0) throw new Refused(409, 'This firm has no e-mail address. Give it one first.');
      await store.transact(sendDuesAgain(input.account, emails, Date.now()));
    }),
  ),

  endpoint('GET /api/renewals/left', 'owner', nothing, async (_, { admin }) => {
    const dates = await admin.renewer.catchUp();
    const counting = admin.submissions.inStore(async (store) => {
      const hasRefused = (await store.count(OUTBOX, 'refused')) > 0;
      return hasRefused ? (await failuresOf(store, await currentDues(store, admin.options.today()))).size : 0;
    });
    // Home says elsewhere that the store is out of reach.
    return { dates, bounced: await counting.catch(() => 0) };
  }),

  endpoint('DELETE /api/renewals/left', 'owner', ofAccount, ({ account }, { admin }) =>
    admin.submissions.inStore((store) => leaveDate(store, account)),
  ),

  endpoint('GET /api/member-file/accounts', 'owner', z.object({ member: z.string() }), ({ member }, { admin }) =>
    admin.submissions.inStore((store) => accountsOf(store, member)),
  ),
];
