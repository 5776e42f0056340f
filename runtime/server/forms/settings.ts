import { StartupError } from '../errors.ts';
import { bareAddresses, type MailSettings } from '../mail/mailer.ts';
import type { StoreSettings } from '../store/open.ts';

export type Environment = Record<string, string | undefined>;

export interface FormSettings {
  store: StoreSettings;
  /** Unset while there is no SMTP server, and mail waits. */
  mail: MailSettings | undefined;
  weeklyExport: boolean;
  /** Submissions allowed in ten minutes, from one address and from all together. */
  rateLimit: number;
  totalRateLimit: number;
  /** Sign-ups allowed in a day, from one address to one form with a capacity. */
  signUpLimit: number;
  /** For all visitors' files together. */
  dailyUploadMegabytes: number;
  /** The header in which a proxy in front gives the visitor's address. */
  clientIpHeader: string | undefined;
}

function read(env: Environment, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

function choice<Choice extends string>(env: Environment, name: string, choices: [Choice, ...Choice[]]): Choice {
  const typed = read(env, name) ?? choices[0];
  const chosen = choices.find((known) => known === typed.toLowerCase());
  if (chosen) return chosen;
  throw new StartupError(`${name} is "${typed}". Set it to ${choices.join(' or ')}.`);
}

function count(env: Environment, name: string, fallback: number): number {
  const typed = read(env, name);
  if (typed === undefined) return fallback;
  if (/^[1-9]\d*$/.test(typed)) return Number(typed);
  throw new StartupError(`${name} is "${typed}". Set it to a whole number above 0, such as ${fallback}.`);
}

function isPlainAddress(text: string): boolean {
  return /^[^\s@<>()[\]\\,;:"]+@[^\s@<>()[\]\\,;:"]+$/.test(text);
}

function mailboxes(env: Environment, name: string): string | undefined {
  const typed = read(env, name);
  if (typed === undefined || bareAddresses(typed).every(isPlainAddress)) return typed;
  throw new StartupError(`${name} is "${typed}". Set it like office@example.com or Office <office@example.com>.`);
}

/** A password such as 12/ab can parse too, but as a port and a path, with the real host left over after its @. */
function isSmtpAddress(text: string): boolean {
  return /^smtps?:\/\/[^/]/.test(text) && URL.canParse(text) && !/^smtps?:\/\/[^/?#]*[/?#][^=]*@/.test(text);
}

function mailSettings(env: Environment): MailSettings | undefined {
  const smtpUrl = read(env, 'SMTP_URL');
  if (!smtpUrl) return undefined;
  // The value holds a password, so the message does not repeat it.
  if (!isSmtpAddress(smtpUrl)) {
    throw new StartupError(
      'SMTP_URL is not an SMTP address. Set it like smtps://user:password@mail.example.com:465, ' +
        'with any / # ? or @ in the password percent-encoded.',
    );
  }
  const to = mailboxes(env, 'MAIL_TO');
  if (!to) throw new StartupError('SMTP_URL is set, but MAIL_TO is not. Set it to the office’s e-mail address.');
  return { smtpUrl, to, from: mailboxes(env, 'MAIL_FROM') ?? bareAddresses(to)[0] ?? to };
}

function headerName(env: Environment, name: string): string | undefined {
  const typed = read(env, name);
  if (typed === undefined || /^[a-z]+(-[a-z\d]+)*$/i.test(typed)) return typed;
  throw new StartupError(`${name} is "${typed}". Set it to a header’s name, such as X-Forwarded-For.`);
}

export function readStoreSettings(env: Environment): StoreSettings {
  const engine = choice(env, 'FORM_STORE', ['sqlite', 'firestore']);
  return engine === 'sqlite' ? { engine } : { engine, projectId: read(env, 'GOOGLE_CLOUD_PROJECT') };
}

export function readFormSettings(env: Environment): FormSettings {
  const rateLimit = count(env, 'RATE_LIMIT', 60);
  return {
    store: readStoreSettings(env),
    mail: mailSettings(env),
    weeklyExport: choice(env, 'MAIL_WEEKLY_EXPORT', ['no', 'yes']) === 'yes',
    rateLimit,
    totalRateLimit: count(env, 'RATE_LIMIT_TOTAL', 50 * rateLimit),
    signUpLimit: count(env, 'SIGN_UP_LIMIT', Math.max(30, Math.floor(rateLimit / 2))),
    dailyUploadMegabytes: count(env, 'DAILY_UPLOAD_MB', 500),
    clientIpHeader: headerName(env, 'CLIENT_IP_HEADER'),
  };
}

/** What to say at start-up about mail settings that work, but not as the office expects. */
export function mailWarning({ mail }: FormSettings): string | undefined {
  if (!mail) return 'SMTP_URL is not set: submissions are stored, and their mail is waiting until it is.';
  const [sender = ''] = bareAddresses(mail.from.toLowerCase());
  if (!bareAddresses(mail.to.toLowerCase()).includes(sender)) return undefined;
  return (
    `Mail goes both from and to ${sender}, so Reply in Gmail may answer the office and not the visitor. ` +
    'Set MAIL_FROM to an address of its own, such as website@ your domain.'
  );
}
