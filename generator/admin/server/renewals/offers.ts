// Which firms are due, for how much and at which address, and the sending of what an owner saw of that.
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Documents } from '../../../../runtime/server/store/documents.ts';
import { find } from '../../../../runtime/server/store/documents.ts';
import {
  currentDues,
  invoiceDues,
  lastEntryOf,
  mailIdsOf,
  type Renewal,
  renewsBeyond,
} from '../../../../runtime/server/store/dues.ts';
import { LEDGER } from '../../../../runtime/server/store/ledger.ts';
import { allMemberFiles, invoiceAddresses } from '../../../../runtime/server/store/member-files.ts';
import { OUTBOX } from '../../../../runtime/server/store/outbox.ts';
import { type Buyer, type DuesAccount, owedOn } from '../../../../runtime/shared/billing/accounts.ts';
import { canReplyTo } from '../../../../runtime/shared/forms/address.ts';
import type { Firm } from '../../../../runtime/shared/members/firms.ts';
import { addDays, addYear, formatDate } from '../../../../runtime/shared/text/dates.ts';
import { compareNatural, squash } from '../../../../runtime/shared/text/fold.ts';
import { wordsIn } from '../../../../runtime/shared/text/language.ts';
import { duesWords } from '../../../../runtime/words/dues.ts';
import type { RecordFacts } from '../../../../templates/kit/collection.ts';
import type { DuesRules } from '../../../../templates/kit/roster.ts';
import type { DueFirm, DuesInvoice, Offer, Renewals, SentRenewals } from '../../api/renewals.ts';
import { Refused } from '../refused.ts';
import type { Members } from './members.ts';

/** Short transactions, with a pause in which the form server can store a visitor's form. */
const BATCH = 20;
const PAUSE = 15;

interface Billable {
  entry: RecordFacts;
  firm: Firm;
  buyer: Buyer;
}

async function billables(store: Documents, members: Members, rules: DuesRules): Promise<Map<string, Billable>> {
  const files = new Map((await allMemberFiles(store)).map((file) => [file.key, file]));
  return new Map(
    members.entries.map((entry) => {
      const [firm, file] = [members.roster.firmOf(entry), files.get(entry.key)];
      const buyer = { ...rules.buyerOf(entry, file?.language), emails: invoiceAddresses(firm, file) };
      return [entry.key, { entry, firm, buyer }];
    }),
  );
}

/** A year on from its date. A firm that lapsed long ago would pay for time that has gone, so it has none. */
function nextDate({ paidUntil }: Firm, { today, lapsing }: Members): string | undefined {
  const runsOn = paidUntil && addDays(paidUntil, lapsing.graceDays) >= today && addYear(paidUntil) > today;
  return runsOn ? addYear(paidUntil) : undefined;
}

function obstacleTo({ entry, buyer }: Billable, cents: number, namesake: DuesAccount | undefined): string | undefined {
  const unusable = buyer.emails.find((email) => !canReplyTo(email));
  if (entry.draft) return 'It is a draft.';
  if (cents === 0) return 'Its category has no dues.';
  if (namesake) return `A deleted member of this name has invoice ${namesake.invoice}. Restore it, or cancel that.`;
  if (buyer.emails.length === 0) return 'It has no billing contact, and lists no e-mail address.';
  return unusable && `No mail can reach ${unusable}.`;
}

/** By account, the refusal of its invoice or its last reminder. */
export async function failuresOf(
  store: Documents,
  accounts: readonly DuesAccount[],
): Promise<Map<string, DuesInvoice['failure']>> {
  const refused = new Map((await find(store, OUTBOX, 'refused')).map((mail) => [mail.id, mail]));
  return new Map(
    accounts.flatMap((account) => {
      const [mail] = owedOn(account) > 0 ? mailIdsOf(account).flatMap((id) => refused.get(id) ?? []) : [];
      return mail ? [[account.id, { reason: mail.failure ?? '', isPossiblySent: mail.possiblySent === true }]] : [];
    }),
  );
}

export async function listRenewals(store: Documents, members: Members, rules: DuesRules): Promise<Renewals> {
  const { today } = members;
  const [all, accounts] = await Promise.all([billables(store, members, rules), currentDues(store, today)]);
  const failures = await failuresOf(store, accounts);
  const byMember = new Map<string, DuesAccount[]>();
  for (const account of accounts)
    byMember.set(account.about.member, [...(byMember.get(account.about.member) ?? []), account]);
  const ofDeleted = accounts.filter(({ invoice, about }) => invoice && !all.has(about.member));
  const namesakes = new Map(ofDeleted.map((account) => [squash(account.buyer.name), account]));

  const firms = [...all.values()].flatMap((billable): DueFirm[] => {
    const { entry, firm, buyer } = billable;
    const { key: member, paidUntil, category, lastDay = today } = firm;
    const own = byMember.get(member) ?? [];
    if (own.some((account) => renewsBeyond(account, paidUntil))) return [];
    const { cents = 0, taxes = [] } = rules.priceOf(entry) ?? {};
    const namesake = namesakes.get(squash(buyer.name));
    const obstacle = obstacleTo(billable, cents, namesake && renewsBeyond(namesake, paidUntil) ? namesake : undefined);
    const dates = { paidUntil, paysUntil: nextDate(firm, members), hasLapsed: lastDay < today };
    return [{ member, key: entry.source, category, buyer, cents, taxes, seen: lastEntryOf(own), obstacle, ...dates }];
  });

  const invoices = accounts.flatMap((account): DuesInvoice[] => {
    const { id, about, invoice: number, buyer, remindedOn, isBuyerCorrected } = account;
    const [now, owed] = [all.get(about.member), owedOn(account)];
    if (!number || (owed <= 0 && !(now && renewsBeyond(account, now.firm.paidUntil)))) return [];
    const present = { key: now?.entry.source, emails: (now?.buyer ?? buyer).emails, failure: failures.get(id) };
    return [{ account: id, ...about, number, buyer, owed, remindedOn, isBuyerCorrected, ...present }];
  });

  const byName = (a: { buyer: Buyer }, b: { buyer: Buyer }): number => compareNatural(a.buyer.name, b.buyer.name);
  return {
    firms: firms.sort(byName),
    invoices: invoices.sort((a, b) => Number(!a.failure) - Number(!b.failure) || byName(a, b)),
    broken: members.broken,
    reminders: rules.reminders,
    hasSampleDues: members.entries.some((entry) => rules.priceOf(entry)?.isSample),
  };
}

function renewalOf(offer: Offer, { entry }: Billable, members: Members, rules: DuesRules): Renewal {
  const { member, paysUntil, paidUntil, buyer, cents, taxes, seen } = offer;
  const [words, day] = [wordsIn(buyer.language, duesWords), formatDate(paysUntil, buyer.language)];
  const lines = [{ description: words.line(rules.categoryOf(entry, buyer.language), day), quantity: 1, cents, taxes }];
  const reinstates = members.isMarkedLapsed(entry) || undefined;
  return { about: { member, paysUntil }, title: words.title(day), buyer, lines, paidUntil, seen, reinstates };
}

export async function sendRenewals(
  store: Documents,
  members: Members,
  rules: DuesRules,
  offers: readonly Offer[],
): Promise<SentRenewals> {
  const all = await billables(store, members, rules);
  const latest = addYear(addYear(members.today));
  const renewals = offers.flatMap((offer) => {
    const now = all.get(offer.member);
    if (!now || now.firm.paidUntil !== offer.paidUntil || !isDeepStrictEqual(now.buyer, offer.buyer)) return [];
    const isChosenWell = offer.paysUntil > members.today && offer.paysUntil <= latest;
    if (offer.paysUntil > (offer.paidUntil ?? '') && (isChosenWell || offer.paysUntil === nextDate(now.firm, members)))
      return renewalOf(offer, now, members, rules);
    throw new Refused(400, `Nothing was sent. The new date of ${offer.buyer.name} must be within the next two years.`);
  });

  const [sent, already] = [new Set<string>(), new Set<string>()];
  for (let start = 0; start < renewals.length; start += BATCH) {
    const done = await store.transact(
      invoiceDues(renewals.slice(start, start + BATCH), members.today, Date.now()),
      LEDGER,
    );
    for (const member of done.sent) sent.add(member);
    for (const member of done.already) already.add(member);
    await setTimeout(PAUSE);
  }
  const changed = offers.filter(({ member }) => !sent.has(member) && !already.has(member));
  return { sent: sent.size, already: already.size, changed: changed.map(({ buyer }) => buyer.name) };
}
