// Compares what each registrant was last told with what is published, so a change is found however it was made.
import { randomUUID } from 'node:crypto';
import type { Account } from '../../shared/billing/accounts.ts';
import { changesBetween, type EventChange } from '../../shared/forms/event-facts.ts';
import type { FormManifest } from '../../shared/forms/manifest.ts';
import { askedBy } from '../../shared/forms/questions.ts';
import { accountsOfForm, bookingAccountId } from '../store/accounts.ts';
import { idOf, SUBMISSIONS } from '../store/collections.ts';
import { openLedger } from '../store/ledger.ts';
import { limitsOf } from '../store/lists.ts';
import { inBatches, MAILINGS, type Mailing, mailTo } from '../store/mailings.ts';
import { OUTBOX } from '../store/outbox.ts';
import { holdsPlace } from '../store/places.ts';
import type { Places, Store, Submission } from '../store/store.ts';
import { type EventForm, eventWording, type Note, presentList, recipientOf, signUpsOn } from './event-notices.ts';

const ACCOUNTS_AT_ONCE = 25;

/** What a change to an event has left to do. */
export interface Outstanding {
  form: EventForm;
  places: Places;
  changes: EventChange[];
  untold: Submission[];
  /** To credit while the event is cancelled, or to invoice again once it is not. */
  accounts: Account[];
}

function changesFor(signUp: Submission, { knownAs = [] }: Places, { event }: EventForm): EventChange[] {
  const told = signUp.place?.told ?? knownAs[0];
  return told && holdsPlace(signUp) ? changesBetween(told, event.facts) : [];
}

function isOutOfStep({ invoice, isCreditedWithEvent, lines }: Account, { event }: EventForm): boolean {
  return event.facts.cancelled ? Boolean(invoice) : Boolean(isCreditedWithEvent && !invoice && lines.length > 0);
}

/** `form` is from the English manifest. */
export async function outstandingFor(store: Store, form: EventForm, now: number): Promise<Outstanding | undefined> {
  const { facts } = form.event;
  const places = await presentList(store, form, now);
  // Most events never change, and then no sign-up is read.
  if (!places?.knownAs?.some((known) => facts.cancelled || changesBetween(known, facts).length > 0)) return undefined;
  const signUps = await signUpsOn(store, form.name, places.list);
  const untold = signUps.filter((signUp) => changesFor(signUp, places, form).length > 0);
  const changes = [...new Set(untold.flatMap((signUp) => changesFor(signUp, places, form)))];
  const ids = new Set(signUps.map(bookingAccountId));
  const ofForm = await accountsOfForm(store.documents, form.name);
  const accounts = ofForm.filter((account) => ids.has(account.id) && isOutOfStep(account, form));
  return untold.length + accounts.length > 0 ? { form, places, changes, untold, accounts } : undefined;
}

export function changeMailing(manifest: FormManifest, form: EventForm, note: Note, by: string, at: number): Mailing {
  const { facts, title } = form.event;
  const wording = eventWording(manifest, form.name, facts.cancelled ? 'cancelled' : 'changed', at, note);
  return { id: randomUUID(), type: 'eventChange', audience: `All who signed up for ${title}`, by, at, wording, facts };
}

/**
 * Notes that each of them knows, in the transaction that queues their copy of the mailing, so nobody is told twice or
 * left out. With no mailing they are only noted. It resolves to the number of messages.
 */
export async function tellRegistrants(
  store: Store,
  outstanding: Outstanding,
  now: number,
  mailing?: Mailing,
): Promise<number> {
  const { form, places, untold } = outstanding;
  // The change may be undone before any form server sees it, and the list must know that people were told of it.
  const limits = limitsOf(form);
  if (limits) await store.setLimits(form.name, askedBy(form), limits, now);
  let count = 0;
  for (const batch of inBatches(untold)) {
    count += await store.documents.transact(async (read, write) => {
      const mailed = new Set<string>();
      for (const signUp of await Promise.all(batch.map((ref) => read.get(SUBMISSIONS, idOf(ref))))) {
        if (!signUp?.place || changesFor(signUp, places, form).length === 0) continue;
        write.put(SUBMISSIONS, { ...signUp, place: { ...signUp.place, told: form.event.facts } });
        const recipient = recipientOf(signUp);
        const mail = mailing && recipient && mailTo(mailing, recipient);
        // Answers from before a form gave places may share an address.
        if (!mail || mailed.has(mail.id) || (count > 0 && (await read.get(OUTBOX, mail.id)))) continue;
        write.put(OUTBOX, mail);
        mailed.add(mail.id);
      }
      if (mailing && mailed.size > 0) write.put(MAILINGS, mailing);
      return mailed.size;
    }, form.name);
  }
  return count;
}

/** Credits a cancelled event's invoices, or issues them again once it is back. The bookings stay as they are. */
export async function settleInvoices(store: Store, { form, accounts }: Outstanding, now: number): Promise<number> {
  const { cancelled } = form.event.facts;
  let count = 0;
  for (const batch of inBatches(accounts, ACCOUNTS_AT_ONCE)) {
    count += await store.documents.transact(async (read, write) => {
      const ledger = openLedger(read, write, now, { bulk: true });
      let settled = 0;
      for (const { id } of batch) {
        const account = await ledger.account(id);
        if (!account || !isOutOfStep(account, form)) continue;
        await ledger.reissue({ ...account, isCreditedWithEvent: cancelled }, !cancelled);
        settled++;
      }
      return settled;
    }, form.name);
  }
  return count;
}
