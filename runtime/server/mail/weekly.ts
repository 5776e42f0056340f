import { formatDate } from '../../shared/text/dates.ts';
import { exportCsv } from '../staff/export.ts';
import { SUBSCRIBED } from '../store/kinds.ts';
import type { Filter, Store } from '../store/store.ts';
import type { Message } from './mailer.ts';

/** Encoding adds over a third, and some mail servers take no more than 10 MB. */
const MOST_BYTES = 7_000_000;
const RECENT_DAYS = 14;
const DAY = 24 * 60 * 60 * 1000;

/** Stops reading as soon as it is too large. */
async function csvWithin(room: number, store: Store, kind: string, filter?: Filter): Promise<Buffer | undefined> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const text of exportCsv(store, kind, filter)) {
    pieces.push(Buffer.from(text));
    size += Buffer.byteLength(text);
    if (size > room) return undefined;
  }
  return Buffer.concat(pieces);
}

export async function weeklyExport(store: Store, monday: string, mostBytes = MOST_BYTES): Promise<Message> {
  const kinds = (await store.forms()).map(({ kind }) => kind);
  const files = new Map<string, { filename: string; content: Buffer }>();
  let room = mostBytes;
  async function attach(kind: string, filename: string, filter?: Filter): Promise<boolean> {
    const content = await csvWithin(room, store, kind, filter);
    if (content) files.set(kind, { filename, content });
    room -= content?.length ?? 0;
    return content !== undefined;
  }

  // The subscribers get the room first, and are never cut: part of that list would pass for all of it.
  for (const kind of new Set([SUBSCRIBED, ...kinds])) await attach(kind, `${kind}-${monday}.csv`);
  const shortfalls: string[] = [];
  const recent = { since: Date.parse(monday) - RECENT_DAYS * DAY };
  for (const kind of kinds.filter((each) => !files.has(each))) {
    const isCut = kind !== SUBSCRIBED && (await attach(kind, `${kind}-recent-${monday}.csv`, recent));
    shortfalls.push(`- ${kind}: ${isCut ? `only the last ${RECENT_DAYS} days are attached` : 'not attached'}`);
  }

  const contents =
    shortfalls.length === 0
      ? ['The attached files hold everything that the website’s forms have stored, and replace any earlier ones.']
      : [
          'Some of what the website’s forms have stored is too large to send by e-mail:',
          ...shortfalls,
          'Download those whole from the admin’s inbox, or with: npm run -s submissions -- export FORM',
          '',
        ];
  const advice =
    'Send the newsletter only to the people in the newest subscriptions file, each with their own unsubscribe link.';
  return {
    subject: `Website submissions: week of ${formatDate(monday)}`,
    text: `${[...contents, advice].join('\n')}\n`,
    attachments: kinds.flatMap((kind) => {
      const file = files.get(kind);
      return file ? [{ ...file, contentType: 'text/csv; charset=utf-8' }] : [];
    }),
  };
}
