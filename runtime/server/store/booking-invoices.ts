import type { Buyer } from '../../shared/billing/accounts.ts';
import { linesOf } from './bookings.ts';
import { askedIn, sender } from './kinds.ts';
import type { Ledger } from './ledger.ts';
import type { Submission } from './types.ts';

/** The keys of the questions whose answers head an invoice. */
const FIRM = /^(your_)?(company|firm|organi[sz]ation)(_name)?$/;
const ADDRESS = /^(billing_)?address$/;

/** The firm if the form asked for one, with whoever booked under it. */
function buyerOf(submission: Submission): Buyer {
  const { record, place, lang = 'en' } = submission;
  const typed = askedIn(submission).questions.filter(({ type }) => type === 'text' || type === 'paragraph');
  const answerTo = (key: RegExp): string => record[typed.find(({ name }) => key.test(name))?.name ?? ''] ?? '';
  const email = sender(submission, 'email');
  const [name = email, ...person] = [answerTo(FIRM), sender(submission, 'name')].filter(Boolean);
  return {
    name,
    address: [...person, ...answerTo(ADDRESS).split('\n')].filter(Boolean),
    emails: place?.unmailed ? [] : [email],
    language: lang,
  };
}

/** Makes a confirmed booking's invoice say what its tickets are now, at the prices that it was shown. */
export async function invoice(ledger: Ledger, submission: Submission): Promise<void> {
  const { kind, id, booking } = submission;
  if (!booking?.party.tickets.length) return;
  const { title, paymentLink } = booking;
  const bill = { title, buyer: buyerOf(submission), lines: linesOf(booking), terms: { paymentLink } };
  await ledger.bill({ about: { submission: { kind, id } }, ...bill });
}
