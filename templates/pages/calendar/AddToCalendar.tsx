import type { ReactElement } from 'react';
import { CalendarPlus } from '../../../runtime/islands/icons/lucide.tsx';
import { formatDate } from '../../../runtime/shared/text/dates.ts';
import { type OccasionKind, occasionFile } from '../../calendar/ics.ts';
import type { Occasion } from '../../collections/occasion.ts';
import { DownloadLink } from '../../components/DownloadLink.tsx';
import { usePage } from '../../page-context.ts';

export function AddToCalendar({ kind, occasion }: { kind: OccasionKind; occasion: Occasion }): ReactElement {
  const { path, body } = occasionFile(usePage(), kind, occasion);
  const file = { source: occasion.source, path, type: 'ICS', bytes: new TextEncoder().encode(body).length };
  return (
    <DownloadLink
      file={file}
      className="button button-secondary button-small no-print"
      label={`${occasion.title}, ${formatDate(occasion.date)}`}
    >
      <CalendarPlus />
      Add to calendar
    </DownloadLink>
  );
}
