// Anyone can type a stranger's address, so these hold nothing else that was typed, but for a booking's plain names.
import type { Form } from '../../shared/forms/form.ts';
import { type FormManifest, manifestIn, serverAddress } from '../../shared/forms/manifest.ts';
import { type Language, wordsIn } from '../../shared/text/language.ts';
import { mailWords } from '../../words/mail.ts';
import { formatPrice } from '../../words/price.ts';
import { cancelLink } from '../staff/links.ts';
import { askedIn, sender } from '../store/kinds.ts';
import type { Submission } from '../store/store.ts';
import type { Message } from './mailer.ts';
import { partyLines, totalLines } from './party-text.ts';

/** A booking that has a total needs no list of prices. */
function payment({ registration }: Form, language: Language, hasTotal: boolean): string[] {
  const words = wordsIn(language, mailWords);
  const { prices = [], paymentLink } = registration ?? {};
  const lines = (hasTotal ? [] : prices).map(({ label, amount }) => words.price(label, formatPrice(amount, language)));
  return paymentLink ? [...lines, words.toPay(paymentLink)] : lines;
}

/** It gives the status at the time of sending. The form may have been deleted since the sign-up. */
export function visitorMessage(
  manifest: FormManifest,
  submission: Submission,
  notice?: 'reminder' | 'promotion' | 'change',
): Message {
  const { siteName, staffEmail, origin, forms } = manifestIn(manifest, submission.lang);
  const form = forms.find(({ name }) => name === submission.kind);
  const event = form?.event;
  const title = event?.title ?? (submission.seen ?? askedIn(submission)).title;
  const status = submission.place?.status ?? 'cancelled';
  const { lang = 'en', booking } = submission;
  const words = wordsIn(lang, mailWords);
  const { subject, text } = words[notice === 'promotion' ? 'promoted' : status];
  const isHeld = status !== 'cancelled';
  const total = booking && isHeld ? totalLines(booking, lang) : [];
  const waits = booking && status === 'waiting';

  const paragraphs = [
    notice === 'reminder' ? [words.signedUpAgain] : [],
    notice === 'change' ? [words.changed.text] : [],
    [waits ? words.partyWaits : text, status === 'confirmed' && notice !== 'change' ? form?.thanks : ''],
    [title, event?.when, event?.place, form?.page && origin + form.page],
    booking && isHeld ? partyLines(submission, booking) : [],
    [...total, waits && total.length > 0 ? words.payLater : ''],
    form && status === 'confirmed' && notice !== 'change' ? payment(form, lang, total.length > 0) : [],
    isHeld ? [booking ? words.toChange : words.toCancel, cancelLink(serverAddress(manifest), submission)] : [],
    [siteName, staffEmail],
  ].map((lines) => lines.filter(Boolean).join('\n'));
  const calendar = isHeld && notice !== 'change' && event && Buffer.from(event.calendar);
  return {
    to: sender(submission, 'email').trim(),
    subject: (notice === 'change' ? words.changed.subject : subject)(title),
    text: `${paragraphs.filter(Boolean).join('\n\n')}\n`,
    ...(notice === 'reminder' && { issue: String(submission.place?.remindedAt) }),
    replyTo: { name: siteName, address: staffEmail },
    attachments: calendar
      ? [{ filename: `${submission.kind}.ics`, contentType: 'text/calendar; charset=utf-8', content: calendar }]
      : [],
  };
}
