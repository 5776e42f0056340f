import * as z from 'zod';
import { sendPdf, unprintableIn } from '../../../../runtime/server/billing/pdf.ts';
import { bookkeepingCsv, bookkeepingTotals } from '../../../../runtime/server/staff/bookkeeping.ts';
import { ACCOUNTS, accountsIn, ENTRIES, entriesBetween, entriesOf } from '../../../../runtime/server/store/accounts.ts';
import type { Work } from '../../../../runtime/server/store/documents.ts';
import { LEDGER } from '../../../../runtime/server/store/ledger.ts';
import {
  cancelInvoice,
  correctBuyer,
  invoiceAgain,
  recordPayment,
  reversePayment,
} from '../../../../runtime/server/store/payments.ts';
import { type Account, type Entry, isOverdue, owedOn } from '../../../../runtime/shared/billing/accounts.ts';
import { readAmount } from '../../../../runtime/shared/billing/read-amount.ts';
import { canReplyTo } from '../../../../runtime/shared/forms/address.ts';
import { isRealDate } from '../../../../runtime/shared/text/dates.ts';
import { fold } from '../../../../runtime/shared/text/fold.ts';
import { dateInToronto } from '../../../../runtime/shared/text/time-zones.ts';
import { LONGEST_REFERENCE, type Sum } from '../../api/accounts.ts';
import type { Period } from '../../api/inbox.ts';
import type { Admin } from '../admin.ts';
import { endpoint, parsed, type Route, route } from '../http/route.ts';
import * as inputs from '../inbox/inputs.ts';
import { fileName, sendCsv } from '../inbox/spreadsheets.ts';
import { Refused } from '../refused.ts';

const id = z.string().min(1).max(400);

function line(what: string, longest: number): z.ZodType<string, string> {
  return z
    .string()
    .max(longest, `${what} is longer than ${longest} characters, the limit.`)
    .transform((typed) => typed.replace(/[\s\p{Cc}]+/gu, ' ').trim());
}

function lines(each: z.ZodType<string, string>, most: number, tooMany: string): z.ZodType<string[]> {
  return z
    .array(each)
    .transform((all) => [...new Set(all.filter(Boolean))])
    .refine((all) => all.length <= most, tooMany);
}

const language = z.enum(['en', 'fr']);
const email = line('An e-mail address', 254).refine((address) => !address || canReplyTo(address), {
  error: ({ input }) => `"${input}" is not an e-mail address. Type one such as name@example.com.`,
});
const shownBuyer = z.object({ name: z.string(), address: z.array(z.string()), emails: z.array(z.string()), language });
const typedBuyer = z.object({
  name: line('The name', 300).refine(Boolean, 'Type the name that the invoice is for.'),
  address: lines(line('A line of the address', 300), 6, 'The address has more than 6 lines, the limit.'),
  emails: lines(email, 10, 'That is more than 10 e-mail addresses, the limit.'),
  language,
});

const typedPayment = z.object({
  id: z.uuid(),
  type: z.enum(['payment', 'refund']),
  account: id,
  amount: z.string(),
  date: z.string().refine(isRealDate, 'Type the date in full, with a year of four digits.'),
  reference: line('The reference', LONGEST_REFERENCE),
  owed: z.int(),
  isOverpayment: z.boolean().optional(),
});

const listQuery = z.object({
  show: z.enum(['owing', 'overpaid', 'all']),
  search: inputs.search,
  limit: z.int().min(1),
});
const period = inputs.reportQuery.pick({ from: true, to: true });

function sumOf(accounts: Account[]): Sum {
  return { count: accounts.length, cents: Math.abs(accounts.reduce((sum, account) => sum + owedOn(account), 0)) };
}

async function change(admin: Admin, work: Work<Account>): Promise<Account> {
  const account = await admin.submissions.inStore((store) => store.transact(work, LEDGER));
  if ('member' in account.about) void admin.renewer.catchUp();
  return account;
}

function entriesIn(admin: Admin, { from = '1970-01-01', to = '9999-12-31' }: Period): Promise<Entry[]> {
  if (to < from) throw new Refused(400, 'The period ends before it starts. Check its two dates.');
  return admin.submissions.inStore((store) => entriesBetween(store, from, to));
}

export const accountRoutes: Route[] = [
  endpoint('POST /api/accounts', 'owner', listQuery, ({ show, search, limit }, { admin }) =>
    admin.submissions.inStore(async (documents) => {
      const today = dateInToronto(new Date());
      const [owing, overpaid] = await Promise.all([accountsIn(documents, 'owing'), accountsIn(documents, 'overpaid')]);
      const words = fold(search).split(/\s+/).filter(Boolean);
      const query = { key: show, descending: show === 'all', ...(words.length > 0 ? { words } : { limit: limit + 1 }) };
      const found = (await documents.query(ACCOUNTS, query)).documents;
      const overdue = owing.filter((account) => isOverdue(account, today));
      const sums = { owing: sumOf(owing), overdue: sumOf(overdue), overpaid: sumOf(overpaid) };
      return { accounts: found.slice(0, limit), more: found.length > limit, sums, today };
    }),
  ),

  endpoint('GET /api/account', 'owner', z.object({ id }), (input, { admin }) =>
    admin.submissions.inStore(async (documents) => {
      const account = await documents.get(ACCOUNTS, input.id);
      if (!account) throw new Refused(404, 'There is no such account.');
      const entries = await entriesOf(documents, account);
      const invoice = entries.find(({ number }) => number === account.invoice);
      const unprintable = invoice ? await unprintableIn(invoice) : [];
      return { account, entries, unprintable, today: dateInToronto(new Date()) };
    }),
  ),

  endpoint('POST /api/account/payment', 'owner', typedPayment, ({ amount, ...payment }, { admin, person }) => {
    const { cents, problem } = readAmount(amount);
    if (cents === undefined) throw new Refused(400, problem);
    return change(admin, recordPayment({ ...payment, cents, by: person.name }, Date.now()));
  }),

  endpoint('POST /api/account/reverse', 'owner', z.object({ payment: id }), ({ payment }, { admin, person }) =>
    change(admin, reversePayment(payment, Date.now(), person.name)),
  ),

  endpoint(
    'PUT /api/account/buyer',
    'owner',
    z.object({ id, was: shownBuyer, buyer: typedBuyer }),
    (input, { admin }) => change(admin, correctBuyer(input.id, input.was, input.buyer, Date.now())),
  ),

  endpoint('POST /api/account/cancel-invoice', 'owner', z.object({ invoice: id }), ({ invoice }, { admin }) =>
    change(admin, cancelInvoice(invoice, Date.now())),
  ),

  endpoint('POST /api/account/invoice-again', 'owner', z.object({ id }), (input, { admin }) =>
    change(admin, invoiceAgain(input.id, Date.now())),
  ),

  endpoint('GET /api/accounts/totals', 'owner', period, async (input, { admin }) => {
    const entries = await entriesIn(admin, input);
    return { count: entries.length, ...bookkeepingTotals(entries) };
  }),

  route('GET /api/paper', 'owner', async ({ admin, request, response }) => {
    const input = parsed(z.object({ id: id.regex(/^[\w-]{1,100}$/) }), request.query);
    const entry = await admin.submissions.inStore((store) => store.get(ENTRIES, input.id));
    if (!entry) throw new Refused(404, 'There is no such invoice, credit note or receipt.');
    await sendPdf(response, entry);
  }),

  route('GET /api/accounts/csv', 'owner', async ({ admin, request, response }) => {
    const input = parsed(period, request.query);
    await sendCsv(response, fileName(['accounts'], input), [bookkeepingCsv(await entriesIn(admin, input))]);
  }),
];
