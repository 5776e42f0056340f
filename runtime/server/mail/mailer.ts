import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import type { Ref } from '../store/store.ts';

export interface MailSettings {
  smtpUrl: string;
  from: string;
  to: string;
}

export interface Message {
  /** A visitor's address. Unset for the office. */
  to?: string;
  subject: string;
  text: string;
  replyTo?: { name: string; address: string } | undefined;
  /** Tells apart the messages of a mail that is queued more than once. */
  issue?: string;
  /** The address that stops such mail with one POST (RFC 8058). */
  unsubscribe?: string | undefined;
  attachments?: { filename: string; contentType: string; content: Buffer }[];
}

/** Awaited just before the line that ends a message. If it rejects, the mail server gets no whole message. */
type BeforeEnd = (() => Promise<void>) | undefined;

/** Rejects with an `SmtpError` unless every recipient now has it. Those in `delivered` are not sent it again. */
export type Mailer = (message: Message, mail: Ref & { delivered?: string[] }, beforeEnd?: BeforeEnd) => Promise<void>;

/** As nodemailer makes them. */
export interface SmtpError extends Error {
  code?: string;
  command?: string;
  responseCode?: number;
  recipient?: string;
  rejectedErrors?: SmtpError[];
  /** The recipients who took it although others did not. */
  accepted?: string[];
}

/** The bare addresses in a list such as `"Example, Dana" <dana@example.com>, office@example.com`. */
export function bareAddresses(mailboxes: string): string[] {
  const withoutNames = mailboxes.replace(/"[^"]*"/g, '').split(',');
  return withoutNames.map((mailbox) => /<(.*)>\s*$/.exec(mailbox)?.[1] ?? mailbox.trim());
}

/** The same at every try, so that a mailbox can drop a second copy. Hashed, as a record's id is part of its links. */
function messageId({ kind, id }: Ref, sender: string, issue = ''): string {
  return `<${createHash('sha256').update(`${kind}.${id}${issue}`).digest('hex').slice(0, 32)}@${sender.split('@')[1]}>`;
}

/** Nothing is read from it until the mail server has taken the recipients. */
async function* endingAfter(message: AsyncIterable<Buffer>, beforeEnd: BeforeEnd): AsyncGenerator<Buffer> {
  yield* message;
  await beforeEnd?.();
}

export async function createMailer({ smtpUrl, from, to: office }: MailSettings): Promise<Mailer> {
  const { createTransport } = await import('nodemailer');
  const { encodeWord } = await import('nodemailer/lib/mime-funcs');
  const transport = createTransport({
    url: smtpUrl,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 30_000,
    // A run of mail shares a connection, which is soon closed so that it keeps no program running.
    pool: true,
    idleTimeout: 1000,
  });
  transport.use('stream', ({ data, message }, done) => {
    const { beforeEnd } = data as { beforeEnd?: BeforeEnd };
    message.processFunc((input) => Readable.from(endingAfter(input, beforeEnd), { objectMode: false }));
    done();
  });
  const [sender = from] = bareAddresses(from);

  return async ({ to = office, subject, replyTo, issue, unsubscribe, ...content }, mail, beforeEnd) => {
    const recipients = [...new Set(bareAddresses(to))].filter((address) => !mail.delivered?.includes(address));
    if (recipients.length === 0) return;
    const sent = await transport.sendMail({
      ...{ ...content, beforeEnd },
      from,
      to,
      // nodemailer passes on what looks like an encoded word, and the reader's program would show other text.
      subject: subject.includes('=?') ? encodeWord(subject, 'B', 52) : subject,
      replyTo: replyTo?.name.includes('=?') ? replyTo.address : replyTo,
      envelope: { from: sender, to: recipients },
      messageId: messageId(mail, sender, issue),
      headers: {
        'Auto-Submitted': 'auto-generated',
        ...(unsubscribe && {
          // Unfolded, since a mail program may keep the space of a fold in the address.
          'List-Unsubscribe': { prepared: true, value: `<${unsubscribe}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }),
      },
    });
    const { rejectedErrors = [] } = sent;
    if (rejectedErrors.length === 0) return;
    // The envelope has each address as it was sent, which for an accented domain is not as it was typed.
    const accepted = recipients.filter((_, index) => sent.accepted.includes(sent.envelope.to[index] ?? ''));
    throw Object.assign(new Error('Some recipients were refused'), { rejectedErrors, accepted });
  };
}
