// The buyer's name is only in the PDF, since anyone can book with a stranger's address.
import { owedOn } from '../../shared/billing/accounts.ts';
import { formatCents } from '../../shared/billing/money.ts';
import { formatDate } from '../../shared/text/dates.ts';
import { wordsIn } from '../../shared/text/language.ts';
import { paperWords } from '../../words/billing-paper.ts';
import { paperOf } from '../billing/paper.ts';
import { pdfOf } from '../billing/pdf.ts';
import { ACCOUNTS, ENTRIES } from '../store/accounts.ts';
import type { Reader } from '../store/documents.ts';
import type { Message } from './mailer.ts';

/** It goes to the account's present addresses, so that one that bounced can be corrected and sent again. */
export async function billingMessage(read: Reader, id: string): Promise<Message | undefined> {
  const entry = await read.get(ENTRIES, id);
  const account = entry && (await read.get(ACCOUNTS, entry.account));
  if (!entry || !account?.buyer.emails.length) return undefined;
  const { supplier, buyer } = entry;
  const words = wordsIn(buyer.language, paperWords);
  const { kind, number, title, total, balance, notes } = paperOf(entry);
  const figures = [total, ...balance].map(({ label, value }) => words.labelled(label, value));

  function closing(): string[] {
    if (entry?.type !== 'invoice' || !account) return notes;
    // It may be sent late, or again, and must not ask for what is no longer owed.
    if (account.invoice !== number) return [words.sinceCancelled];
    const owed = owedOn(account);
    if (owed <= 0) return [words.nothingToPay];
    return [words.payBy(formatCents(owed, buyer.language), formatDate(entry.terms.dueDate, buyer.language)), ...notes];
  }

  const paragraphs = [
    [`${kind} ${number}`, title, ...figures],
    closing(),
    [words.attached],
    [supplier.name, supplier.email],
  ];
  return {
    to: account.buyer.emails.join(', '),
    subject: words.labelled(`${kind} ${number}`, title),
    text: `${paragraphs.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`,
    replyTo: { name: supplier.name, address: supplier.email },
    attachments: [await pdfOf(entry)],
  };
}
