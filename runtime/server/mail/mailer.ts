export interface MailSettings {
  smtpUrl: string;
  from: string;
  to: string;
}

/** It names no recipient: all mail goes to the office. */
export interface Message {
  subject: string;
  text: string;
  replyTo?: { name: string; address: string } | undefined;
  attachments?: { filename: string; contentType: string; content: Buffer }[];
}

export type Mailer = (message: Message) => Promise<void>;

/** One address, with nothing that a mail header would read as a second one. */
export function isPlainAddress(text: string): boolean {
  return /^[^\s@<>()[\]\\,;:"]+@[^\s@<>()[\]\\,;:"]+$/.test(text);
}

export async function createMailer({ smtpUrl, from, to }: MailSettings): Promise<Mailer> {
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    url: smtpUrl,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 30_000,
  });
  return async (message) => {
    await transport.sendMail({ ...message, from, to, headers: { 'Auto-Submitted': 'auto-generated' } });
  };
}
