// Reminds the firms that still owe their dues, on the days that the settings name.
import { setImmediate } from 'node:timers/promises';
import { type Account, type Invoice, owedOn } from '../../shared/billing/accounts.ts';
import { formatCents } from '../../shared/billing/money.ts';
import { manifestIn } from '../../shared/forms/manifest.ts';
import { addDays, formatDate } from '../../shared/text/dates.ts';
import { wordsIn } from '../../shared/text/language.ts';
import { dateInToronto, zonedTime } from '../../shared/text/time-zones.ts';
import { duesWords } from '../../words/dues.ts';
import { pdfOf } from '../billing/pdf.ts';
import { readManifest } from '../read-manifest.ts';
import { ACCOUNTS, ENTRIES } from '../store/accounts.ts';
import { SETTINGS } from '../store/collections.ts';
import type { Work } from '../store/documents.ts';
import { currentDues, mailIdsOf, reminderMailId } from '../store/dues.ts';
import { type MailValues, OUTBOX } from '../store/outbox.ts';
import type { Message } from './mailer.ts';
import type { MailParts } from './parts.ts';

type Sources = Pick<MailParts, 'store' | 'readSiteFile' | 'now'>;

const MORNING = '07:00';
/** Or a reminder that downtime delayed would be followed at once by the next. */
const LEAST_DAYS_BETWEEN = 7;
const BATCH = 25;
const LAST_RUN = 'dues reminders';

/** However many of its days have passed since the last reminder, they earn one. */
function isReminderDue(account: Account, invoicedOn: string, schedule: readonly number[], today: string): boolean {
  const { remindedOn = '' } = account;
  if (owedOn(account) <= 0 || (remindedOn && today < addDays(remindedOn, LEAST_DAYS_BETWEEN))) return false;
  return schedule.map((days) => addDays(invoicedOn, days)).some((day) => remindedOn < day && day <= today);
}

function remind(id: string, schedule: readonly number[], day: string, now: number): Work<void> {
  return async (read, write) => {
    const account = await read.get(ACCOUNTS, id);
    const invoice = account?.invoice && (await read.get(ENTRIES, account.invoice));
    if (!invoice || !isReminderDue(account, invoice.date, schedule, day)) return;
    // Nobody is reminded of an invoice that they never had, or while the last reminder waits or has bounced.
    const earlier = await Promise.all(mailIdsOf(account).map((each) => read.get(OUTBOX, each)));
    if (earlier.some((mail) => mail && (mail.dueAt !== null || (mail.refused && !mail.delivered?.length)))) return;
    write.put(ACCOUNTS, { ...account, remindedOn: day });
    const mail = { id: reminderMailId(invoice.id, day), values: { invoice: invoice.id }, bulk: true };
    write.put(OUTBOX, { ...mail, type: 'duesReminder', attempts: 0, dueAt: now });
  };
}

/** It looks once a day, and when the schedule changes, since Firestore bills each account read. */
export async function queueDuesReminders(sources: Sources): Promise<void> {
  const [{ documents }, now, { duesReminders: schedule }] = [sources.store, sources.now(), readManifest(sources)];
  const today = dateInToronto(new Date(now));
  const run = { name: LAST_RUN, value: `${today} ${schedule}` };
  if (!schedule || now < Date.parse(zonedTime(today, MORNING))) return;
  if ((await documents.get(SETTINGS, LAST_RUN))?.value === run.value) return;
  // Until an account has a credit note, its invoice is as old as itself.
  const mayBeDue = (await currentDues(documents, today)).filter(
    (account) => account.credited > 0 || isReminderDue(account, account.since, schedule, today),
  );
  for (let start = 0; start < mayBeDue.length; start += BATCH) {
    const works = mayBeDue.slice(start, start + BATCH).map(({ id }) => remind(id, schedule, today, now));
    await documents.transact((read, write) => Promise.all(works.map((work) => work(read, write))));
    await setImmediate();
  }
  await documents.transact(async (_, write) => write.put(SETTINGS, run));
}

/** Nothing, if the invoice was paid or credited while the reminder waited. */
export async function duesReminderMessage(
  sources: Sources,
  values: MailValues['duesReminder'],
): Promise<Message | undefined> {
  const { documents } = sources.store;
  const invoice = (await documents.get(ENTRIES, values.invoice)) as Invoice;
  const account = await documents.get(ACCOUNTS, invoice.account);
  if (account?.invoice !== invoice.id || owedOn(account) <= 0 || account.buyer.emails.length === 0) return undefined;
  const { language, name, emails } = account.buyer;
  const words = wordsIn(language, duesWords);
  const { billing = { ...invoice, ...invoice.terms } } = manifestIn(readManifest(sources), language);
  const { dueDate } = invoice.terms;
  const due = words[dueDate < dateInToronto(new Date(sources.now())) ? 'wasDue' : 'isDue'];
  const paragraphs = [
    `${words.reminder(name, invoice.number, formatCents(owedOn(account), language))} ${due(formatDate(dueDate, language))}`,
    billing.howToPay,
    words.alreadyPaid,
    `${billing.supplier.name}\n${billing.supplier.email}`,
  ];
  return {
    to: emails.join(', '),
    subject: words.reminderSubject(invoice.number, billing.supplier.name),
    text: `${paragraphs.join('\n\n')}\n`,
    replyTo: { name: billing.supplier.name, address: billing.supplier.email },
    attachments: [await pdfOf(invoice)],
  };
}
