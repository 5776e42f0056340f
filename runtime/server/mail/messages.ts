import { FORM_NAMES } from '../../shared/forms/definitions.ts';
import { formatDate } from '../../shared/text/dates.ts';
import { detailsOf, officeTime, TIME_LABEL } from '../staff/details.ts';
import { exportCsv } from '../staff/export.ts';
import { typedEmail } from '../staff/subscribers.ts';
import type { Kind, Mail, Store, Submission } from '../store/store.ts';
import { isPlainAddress, type Message } from './mailer.ts';

const SUBJECTS: Record<Kind, string> = {
  contact: 'Website message',
  subscriptions: 'Newsletter subscription',
  guidelines: 'Guideline request',
  ottawa: 'Ottawa event sign-up',
  unsubscribes: 'Remove from the newsletter',
};

/** Plain text only, so that nothing a visitor types can become markup. */
function notification(submission: Submission): Message {
  const { kind, receivedAt, record } = submission;
  const address = typedEmail(submission);
  const name = record.from_name ?? record.name ?? record.Name ?? '';
  const lines = detailsOf(kind).map(({ label, name }) => `${label}: ${record[name] ?? ''}`);
  return {
    subject: `${SUBJECTS[kind]}: ${name || address}`,
    text: `${[`${TIME_LABEL}: ${officeTime(receivedAt)}`, ...lines].join('\n')}\n`,
    replyTo: isPlainAddress(address) ? { name, address } : undefined,
  };
}

async function weeklyExport(store: Store, monday: string): Promise<Message> {
  const attachments = FORM_NAMES.map(async (form) => ({
    filename: `${form}-${monday}.csv`,
    contentType: 'text/csv; charset=utf-8',
    content: Buffer.from(await exportCsv(store, form)),
  }));
  return {
    subject: `Website submissions: week of ${formatDate(monday)}`,
    text:
      'The attached files hold everything that the website’s forms have stored, and replace any earlier ones.\n' +
      'Send the newsletter only to the people in the newest subscriptions file, each with their own unsubscribe link.\n',
    attachments: await Promise.all(attachments),
  };
}

/** Written when it is sent, so the outbox holds no second copy of anyone's details. Nothing, if they were erased. */
export async function composeMessage(store: Store, { kind, id }: Mail): Promise<Message | undefined> {
  if (kind === 'weekly') return weeklyExport(store, id);
  const submission = await store.get(kind, id);
  return submission && notification(submission);
}
