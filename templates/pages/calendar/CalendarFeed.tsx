import type { ReactElement } from 'react';
import { CalendarSync } from '../../../runtime/islands/icons/lucide.tsx';
import { absoluteUrl } from '../../absolute-url.ts';
import { FEED_PATH } from '../../calendar/ics.ts';
import { Card } from '../../components/Card.tsx';
import { Link } from '../../components/Link.tsx';
import { usePage } from '../../page-context.ts';

export function CalendarFeed({ level }: { level: 2 | 3 }): ReactElement {
  const address = absoluteUrl(usePage(), FEED_PATH);
  const Heading = `h${level}` as const;
  return (
    <Card className="calendar-feed no-print">
      <div>
        <Heading className="card-title">Every date in your calendar</Heading>
        <p className="small muted">
          Subscribe to events and board meetings, or give your calendar this address:{' '}
          <Link to={FEED_PATH}>{address}</Link>
        </p>
      </div>
      <Link to={address.replace(/^https?/, 'webcal')} className="button button-small" label="to the calendar">
        <CalendarSync />
        Subscribe
      </Link>
    </Card>
  );
}
