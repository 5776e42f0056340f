// The one rule for whether a record is on the live site on a day.
import { formatDate } from '../../runtime/shared/text/dates.ts';
import type { RecordFacts } from './collection.ts';

export type Standing = 'live' | 'draft' | 'scheduled' | 'expired';

type Scheduled = Pick<RecordFacts, 'draft' | 'publish' | 'lastDay'>;

/** A last day for a record that is off the site whatever the date. */
export const ALREADY_OVER = '0000-01-01';

/** Both `publish` and the last day include their own day. */
export function standingOn({ draft, publish, lastDay }: Scheduled, today: string): Standing {
  if (draft) return 'draft';
  if (lastDay && lastDay.day < today) return 'expired';
  return publish && publish > today ? 'scheduled' : 'live';
}

/** What a preview says of a record that the live site leaves out. */
export function previewLabel(record: Scheduled, today: string): string | undefined {
  const labels = {
    live: undefined,
    draft: 'Draft',
    scheduled: `Scheduled for ${formatDate(record.publish ?? '')}`,
    expired: record.lastDay?.field === 'expires' ? 'Expired' : 'Lapsed',
  };
  return labels[standingOn(record, today)];
}
