import { canReplyTo, likelyAddress } from '../../shared/forms/address.ts';
import type { FormManifest } from '../../shared/forms/manifest.ts';
import { detailsOf, STATUS_LABELS, staffTime, TIME_LABEL } from '../staff/details.ts';
import { askedIn, sender } from '../store/kinds.ts';
import type { Submission } from '../store/store.ts';
import type { Message } from './mailer.ts';
import { attendeeLines, totalLines } from './party-text.ts';

const NEWS = {
  withdrawal: { heading: 'Cancelled', text: 'This person has cancelled.' },
  amendment: { heading: 'Changed', text: 'This person has changed their booking. It now stands as below.' },
  promotion: { heading: 'Please tell them', text: 'This person has moved from the waiting list to a place.' },
};

function notesOn({ place }: Submission, address: string): string[] {
  const notes: string[] = [];
  if (address && !canReplyTo(address)) {
    const likely = likelyAddress(address);
    notes.push(`Note: a reply cannot reach this address as it was typed.${likely ? ` It may be ${likely}.` : ''}`);
  }
  if (place?.unmailed) notes.push('Note: the website sends this person no mail about this sign-up.');
  return notes;
}

/** Plain text only, so that nothing a visitor types can become markup. */
export function staffMessage({ forms }: FormManifest, submission: Submission, notice?: keyof typeof NEWS): Message {
  const { kind, receivedAt, place, booking } = submission;
  const [name, address] = [sender(submission, 'name'), sender(submission, 'email')];
  const title = forms.find((form) => form.name === kind)?.subject ?? askedIn(submission).title;
  const news = notice && NEWS[notice];
  // Above the answers, where nothing that a visitor typed can pass for one.
  const preface = [...(news ? [news.text] : []), ...notesOn(submission, address)];
  const lines = [
    ...(preface.length > 0 ? [...preface, ''] : []),
    `${TIME_LABEL}: ${staffTime(receivedAt)}`,
    ...(place ? [`Status: ${STATUS_LABELS[place.status]}`] : []),
    ...(submission.lang === 'fr' ? ['Language: French'] : []),
    ...detailsOf(submission).map(({ label, text }) => `${label}: ${text}`),
    ...(booking ? [...attendeeLines(submission), '', ...totalLines(booking, 'en')] : []),
  ];
  return {
    subject: [news?.heading, title, name || address].filter(Boolean).join(': '),
    text: `${lines.join('\n')}\n`,
    replyTo: canReplyTo(address) ? { name, address } : undefined,
  };
}
