import { setImmediate } from 'node:timers/promises';
import { type Mail, nextMail } from '../store/outbox.ts';
import { type Failure, readFailure, wasAnswered } from './failure.ts';
import type { SmtpError } from './mailer.ts';
import { composeMessage } from './messages.ts';
import type { MailParts } from './parts.ts';
import { runSchedule } from './schedule.ts';

/** While one server sends a message, the others leave it alone for this long. If that server dies, they take over. */
const CLAIM = 2 * 60 * 1000;
const FIRST_RETRY = 2000;
/** A mail server that limits the rate puts off a whole run, which must not all come back at once. */
const FIRST_BULK_RETRY = 60 * 1000;
const LONGEST_RETRY = 15 * 60 * 1000;
/** About five days of being told to try later, as some servers answer for a domain that does not exist. */
const MOST_DEFERRALS = 500;
const UNKNOWN_FATE =
  'Possibly sent: sending was cut off just as the mail server took it. Resending may give a second copy.';

type Outcome = 'sent' | 'skipped' | Failure['outcome'];

async function noteFailure({ store, now, log }: MailParts, claimed: Mail, error: SmtpError): Promise<Outcome> {
  const { outcome, codes, reason } = readFailure(error);
  const isParked = outcome === 'refused' || (outcome === 'deferred' && claimed.attempts >= MOST_DEFERRALS);
  const delivered = [...(claimed.delivered ?? []), ...(error.accepted ?? [])];
  const first = claimed.bulk && outcome === 'deferred' ? FIRST_BULK_RETRY : FIRST_RETRY;
  const wait = Math.min(first * 2 ** (claimed.attempts - 1), LONGEST_RETRY);
  await store.updateMail(claimed, {
    attempts: claimed.attempts,
    failure: reason,
    ...(delivered.length > 0 && { delivered }),
    ...(isParked ? { dueAt: null, refused: true } : { dueAt: now() + wait }),
  });
  const next = isParked
    ? 'It was refused for good: see "submissions list", and "submissions resend" once the cause is mended.'
    : `It waits in the store; the next try is in ${wait / 1000} s.`;
  log(`Mail (${claimed.type}) was not sent${delivered.length > 0 ? ' to every recipient' : ''}: ${codes}. ${next}`);
  return outcome;
}

/** Sending it again might give somebody two, so staff decide. */
async function noteUnknownFate({ store, log }: MailParts, mail: Mail): Promise<void> {
  const parked = { ...mail, failure: UNKNOWN_FATE, possiblySent: true, refused: true, dueAt: null };
  if (await store.updateMail(mail, parked)) log(`Mail (${mail.type}) was possibly sent: see "submissions list".`);
}

/** Tries one message, unless another server has claimed or sent it. */
async function deliver(parts: MailParts, mail: Mail): Promise<Outcome> {
  const { store, mailer, now } = parts;
  if (!mailer) return 'skipped';
  if (mail.possiblySent) {
    await noteUnknownFate(parts, mail);
    return 'skipped';
  }
  const claimed = { ...mail, attempts: mail.attempts + 1, dueAt: now() + CLAIM };
  if (!(await store.updateMail(mail, claimed))) return 'skipped';

  const message = await composeMessage(parts, mail);
  let isHandedOver = false;
  async function noteHandover(): Promise<void> {
    isHandedOver = await store.updateMail(claimed, { ...claimed, dueAt: now() + CLAIM, possiblySent: true });
    if (!isHandedOver) throw new Error('The mail was erased, or another server has taken it over.');
  }
  try {
    // The office would rather have a visitor's message twice than miss it.
    if (message) await mailer(message, { ...mail, kind: mail.type }, message.to ? noteHandover : undefined);
  } catch (error) {
    if (!isHandedOver || wasAnswered(error as SmtpError)) return noteFailure(parts, claimed, error as SmtpError);
    await noteUnknownFate(parts, claimed);
    return 'unreachable';
  }
  await store.updateMail(claimed, { attempts: claimed.attempts, dueAt: null, ...(!message && { dropped: true }) });
  return 'sent';
}

/** What a visitor may be waiting for: the mail that is due now, and no bulk mail. */
export async function sendDueMail(parts: MailParts): Promise<void> {
  const startedAt = parts.now();
  while (parts.mailer) {
    const [mail] = await parts.store.waitingMail(1);
    if (!mail || mail.bulk || Number(mail.dueAt) > startedAt) return;
    if ((await deliver(parts, mail)) === 'unreachable') return;
  }
}

/**
 * Sends until nothing is due, and starts no message after `milliseconds`. Other mail passes bulk mail at each message.
 * False when it gave up because the mail server would take nothing at all.
 */
export async function sendMailFor(parts: MailParts, milliseconds: number, signal?: AbortSignal): Promise<boolean> {
  const end = performance.now() + milliseconds;
  while (parts.mailer && !signal?.aborted && performance.now() < end) {
    const mail = await nextMail(parts.store.documents, parts.now());
    if (!mail || Number(mail.dueAt) > parts.now()) break;
    if ((await deliver(parts, mail)) === 'unreachable') return false;
    // SQLite never yields, so a run of mail with nothing left to say would keep requests waiting.
    await setImmediate();
  }
  return true;
}

/** The whole retry job, for a schedule that gives it `milliseconds`. Any number of servers may run it at once. */
export async function deliverDue(parts: MailParts, milliseconds = Infinity): Promise<void> {
  const startedAt = performance.now();
  await runSchedule(parts);
  await sendMailFor(parts, milliseconds - (performance.now() - startedAt));
}
