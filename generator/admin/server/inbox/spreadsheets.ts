import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import { detailsOf, STATUS_LABELS, staffTime, TIME_LABEL } from '../../../../runtime/server/staff/details.ts';
import { csvText } from '../../../../runtime/server/staff/export.ts';
import type { Demand, DownloadReport } from '../../../../runtime/server/staff/report.ts';
import { attendeesOf } from '../../../../runtime/server/store/bookings.ts';
import { askedIn } from '../../../../runtime/server/store/kinds.ts';
import type { Mailing } from '../../../../runtime/server/store/mailings.ts';
import type { Submission } from '../../../../runtime/server/store/store.ts';
import type { Account } from '../../../../runtime/shared/billing/accounts.ts';
import { fold } from '../../../../runtime/shared/text/fold.ts';
import { labelOf } from '../../../../templates/kit/description.ts';
import type { Period } from '../../api/inbox.ts';
import type { Billed } from './billing-contacts.ts';

/** Like guidelines-asbestos-from-2025-01-01.csv. */
export function fileName(words: (string | undefined)[], { from, to }: Period = {}): string {
  const parts = [...words, from && `from ${from}`, to && `to ${to}`].filter(Boolean);
  return `${fold(parts.join(' ')).replace(/[^a-z\d]+/g, '-')}.csv`;
}

/** A failure partway cuts the connection, so the browser never takes a part for the whole. */
export async function sendCsv(
  response: Response,
  name: string,
  pieces: AsyncIterable<string> | string[],
): Promise<void> {
  await pipeline(pieces, response.attachment(name));
}

/** An answer to a row, since each form asks other questions. */
export function addressCsv(
  submissions: Submission[],
  billed: Billed[],
  accounts: Account[],
  mailings: Mailing[],
): string {
  const rows = submissions.flatMap((submission) => {
    const { place, receivedAt } = submission;
    const details = detailsOf(submission);
    for (const [index, attendee] of attendeesOf(submission).entries()) {
      details.push(...attendee.details.map(({ label, text }) => ({ label: `${label} (person ${index + 1})`, text })));
    }
    if (place) details.push({ label: 'Status', text: STATUS_LABELS[place.status] });
    // What was paid for tickets is in the invoices and receipts.
    if (place && (place.paid || !submission.booking)) details.push({ label: 'Paid', text: place.paid ? 'Yes' : 'No' });
    return details.map(({ label, text }) => [askedIn(submission).title, staffTime(receivedAt), label, text]);
  });
  const contacts = billed.flatMap(({ member, name, email }) =>
    Object.entries({ Name: name, Email: email }).map((answer) => [`Billing contact of ${member}`, '', ...answer]),
  );
  const invoiced = accounts.flatMap(({ title, buyer, numbers }) =>
    Object.entries({ Buyer: [buyer.name, ...buyer.address], 'Invoices and payments': numbers }).map(
      ([label, parts]) => [`Account for ${title}`, '', label, parts.join(', ')],
    ),
  );
  const mailed = mailings.map(({ at, wording }) => [
    'Message from the office',
    staffTime(at),
    'Subject',
    wording.en.subject,
  ]);
  return csvText([['Form', TIME_LABEL, 'Question', 'Answer'], ...rows, ...contacts, ...invoiced, ...mailed]);
}

export function reportCsv({ periods, whole, noun }: DownloadReport): string {
  const row = (period: string, download: string, { requests, people }: Demand): string[] =>
    [period, download, requests, people].map(String);
  const rows = [...periods, { ...whole, label: 'Whole period' }].flatMap(({ label, downloads, total }) => [
    ...downloads.map((each) => row(label, each.label, each)),
    row(label, `All ${noun}s`, total),
  ]);
  return csvText([['Period', labelOf(noun), 'Requests', 'People'], ...rows]);
}
