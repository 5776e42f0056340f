// One person's copy of a mailing.
import { isDeepStrictEqual } from 'node:util';
import { type FormManifest, manifestIn, serverAddress } from '../../shared/forms/manifest.ts';
import { type Language, wordsIn } from '../../shared/text/language.ts';
import { dateInToronto } from '../../shared/text/time-zones.ts';
import { mailingWords } from '../../words/mailing.ts';
import { readManifest } from '../read-manifest.ts';
import { cancelLink, optOutLink } from '../staff/links.ts';
import { MAILINGS, type Mailing } from '../store/mailings.ts';
import { hasOptedOut } from '../store/opt-outs.ts';
import type { MailValues } from '../store/outbox.ts';
import { holdsPlace } from '../store/places.ts';
import type { Submission } from '../store/store.ts';
import type { Message } from './mailer.ts';
import type { MailParts } from './parts.ts';

interface Personal {
  lang: Language;
  unsubscribe?: string | undefined;
  signUp?: Submission | undefined;
}

/** English, unless the mailing has the person's language. */
export function wordMailing(
  manifest: FormManifest,
  { wording, facts }: Pick<Mailing, 'wording' | 'facts'>,
  { lang, unsubscribe, signUp }: Personal,
): Message {
  const language = wording[lang] ? lang : 'en';
  const { subject, text, calendar } = wording[language] ?? wording.en;
  const { siteName, postalSender, staffEmail } = manifestIn(manifest, language);
  const words = wordsIn(language, mailingWords);
  const standing = signUp?.place?.status === 'waiting' ? words.waiting : words.confirmed;
  const paragraphs = [
    [text],
    signUp && facts && !facts.cancelled ? [standing, cancelLink(serverAddress(manifest), signUp)] : [],
    [unsubscribe ? postalSender : siteName, staffEmail],
    unsubscribe ? [`${words.asMember(siteName)} ${words.toStop}`, unsubscribe] : [],
  ].map((lines) => lines.join('\n'));
  const file = { filename: `${signUp?.kind}.ics`, contentType: 'text/calendar; charset=utf-8' };
  return {
    subject,
    text: `${paragraphs.filter(Boolean).join('\n\n')}\n`,
    replyTo: { name: siteName, address: staffEmail },
    unsubscribe,
    attachments: calendar ? [{ ...file, content: Buffer.from(calendar) }] : [],
  };
}

/** Mail may wait for days, while the booking or the event changes. */
function isStillTrue(manifest: FormManifest, { type, facts }: Mailing, signUp: Submission, now: number): boolean {
  // A calendar needs the cancellation even if the office has since cancelled the booking.
  if (type !== 'eventReminder') return holdsPlace(signUp) || facts?.cancelled === true;
  const event = manifest.forms.find(({ name }) => name === signUp.kind)?.event;
  const isComing = event !== undefined && dateInToronto(new Date(now)) <= event.lastDay;
  return isComing && isDeepStrictEqual(facts, event.facts) && holdsPlace(signUp);
}

export async function mailingMessage(
  sources: Pick<MailParts, 'store' | 'readSiteFile' | 'now'>,
  values: MailValues['mailing'],
): Promise<Message | undefined> {
  const { store } = sources;
  const { to, lang, submission, secret } = values;
  const manifest = readManifest(sources);
  const mailing = await store.documents.get(MAILINGS, values.mailing);
  const signUp = submission && (await store.get(submission.kind, submission.id));
  if (!mailing || (submission && !(signUp && isStillTrue(manifest, mailing, signUp, sources.now())))) return undefined;
  if (secret && !mailing.isTest && (await hasOptedOut(store.documents, to))) return undefined;
  const unsubscribe = secret && optOutLink(serverAddress(manifest), values);
  return { to, ...wordMailing(manifest, mailing, { lang, unsubscribe, signUp }) };
}
