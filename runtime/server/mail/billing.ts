import type { Entry } from '../../shared/billing/accounts.ts';
import { formatCents } from '../../shared/billing/money.ts';
import { formatDate } from '../../shared/text/dates.ts';
import { wordsIn } from '../../shared/text/language.ts';
import { billingWords } from '../../words/billing.ts';
import type { Message } from './mailer.ts';

export function billingMessage(entry: Entry): Message {
  const { supplier, buyer } = entry;
  const words = wordsIn(buyer.language, billingWords);
  const name = `${words.entry[entry.type]} ${entry.number}`;
  const terms = entry.type === 'invoice' && entry.owed > 0 && entry.terms;
  const paragraphs = [
    `${name}\n${entry.title}\n${words.amount(formatCents(entry.cents, buyer.language))}`,
    ...(terms ? [`${words.dueBy(formatDate(terms.dueDate, buyer.language))}\n${terms.howToPay}`] : []),
    `${supplier.name}\n${supplier.email}`,
  ];
  return {
    to: buyer.emails.join(', '),
    subject: `${name} (${supplier.name})`,
    text: `${paragraphs.join('\n\n')}\n`,
    replyTo: { name: supplier.name, address: supplier.email },
  };
}
