import { serverAddress } from '../../shared/forms/manifest.ts';
import { dateInToronto } from '../../shared/text/dates.ts';
import { type FormParts, readManifest } from '../forms/parts.ts';
import type { Mail } from '../store/store.ts';
import { composeMessage } from './messages.ts';

/** While one server sends a message, the others leave it alone for this long. If that server dies, they take over. */
const CLAIM = 2 * 60 * 1000;
const FIRST_RETRY = 2000;
const LONGEST_RETRY = 15 * 60 * 1000;

type Outcome = 'sent' | 'skipped' | 'refused' | 'unreachable';

interface SmtpError {
  code?: string;
  responseCode?: number;
}

/** Tries one message, unless another server has claimed or sent it. */
export async function deliver({ store, mailer, now, log }: FormParts, mail: Mail): Promise<Outcome> {
  if (!mailer) return 'skipped';
  const attempts = mail.attempts + 1;
  const claimed = { ...mail, attempts, dueAt: now() + CLAIM };
  if (!(await store.updateMail(mail, claimed))) return 'skipped';

  const message = await composeMessage(store, mail);
  try {
    if (message) await mailer(message);
  } catch (error) {
    const wait = Math.min(FIRST_RETRY * 2 ** mail.attempts, LONGEST_RETRY);
    await store.updateMail(claimed, { attempts, dueAt: now() + wait });
    // Only the codes are logged, as a mail server's reply may quote the visitor.
    const { code = 'unknown', responseCode } = error as SmtpError;
    const cause = [code, responseCode].filter(Boolean).join(' ');
    log(`Mail (${mail.kind}) was not sent: ${cause}. It waits in the store; the next try is in ${wait / 1000} s.`);
    return code === 'EMESSAGE' ? 'refused' : 'unreachable';
  }
  await store.updateMail(claimed, { attempts, dueAt: null });
  return 'sent';
}

/** Sends until nothing is due. False when it gave up because the mail server would take nothing at all. */
export async function sendDueMail(parts: FormParts, signal?: AbortSignal): Promise<boolean> {
  const startedAt = parts.now();
  while (parts.mailer && !signal?.aborted) {
    const [mail] = await parts.store.waitingMail(1);
    if (!mail || Number(mail.dueAt) > startedAt) break;
    if ((await deliver(parts, mail)) === 'unreachable') return false;
  }
  return true;
}

function mondayOf(time: number): string {
  const day = new Date(`${dateInToronto(new Date(time))}T00:00:00Z`);
  day.setUTCDate(day.getUTCDate() - ((day.getUTCDay() + 6) % 7));
  return day.toISOString().slice(0, 10);
}

/** Queues the mail that no post to the server would: the week's exports, and direct writes to Firestore. */
export async function queueScheduledMail(parts: FormParts): Promise<void> {
  const { store, settings, mailer } = parts;
  const now = parts.now();
  await store.setAddress(serverAddress(readManifest(parts)));
  await store.queueMissingMail(now);
  // With no mail server, weeks of identical exports would pile up.
  if (settings.weeklyExport && mailer) {
    await store.queueMail({ kind: 'weekly', id: mondayOf(now), attempts: 0, dueAt: now });
  }
}

/** The whole retry job, for a schedule. Any number of servers may run it at once. */
export async function deliverDue(parts: FormParts): Promise<void> {
  await queueScheduledMail(parts);
  await sendDueMail(parts);
}
