import { CalendarSync } from 'lucide-react';
import type { ReactElement } from 'react';
import { absoluteUrl } from '../../absolute-url.ts';
import { Card } from '../../components/Card.tsx';
import { Link } from '../../components/Link.tsx';
import { FEED_PATH } from '../../files/calendar.ts';
import { usePage } from '../../page-context.ts';

export function CalendarFeed({ level }: { level: 2 | 3 }): ReactElement {
  const address = absoluteUrl(usePage(), FEED_PATH);
  return (
    <Card icon={CalendarSync} title="Every date in your calendar" level={level} className="no-print">
      <p className="small muted">Subscribe once, and new events and board meetings arrive by themselves.</p>
      <Link to={address.replace(/^https?/, 'webcal')} className="button button-small" label="to the calendar">
        Subscribe
      </Link>
      <p className="small muted">
        Or give your calendar this address: <Link to={FEED_PATH}>{address}</Link>
      </p>
    </Card>
  );
}
