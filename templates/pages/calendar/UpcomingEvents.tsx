import type { ReactElement } from 'react';
import { CalendarDays } from '../../../runtime/islands/icons/lucide.tsx';
import type { EventRecord } from '../../collections/events.ts';
import { isUpcoming } from '../../collections/occasion.ts';
import { EmptyState } from '../../components/EmptyState.tsx';
import { Link } from '../../components/Link.tsx';
import { RichText } from '../../components/RichText.tsx';
import { occasionId } from '../../files/calendar.ts';
import { usePage } from '../../page-context.ts';
import { AddToCalendar } from './AddToCalendar.tsx';
import { EventData } from './EventData.tsx';
import { OccasionRow } from './OccasionRow.tsx';

function useUpcomingEvents(): EventRecord[] {
  const { content, today } = usePage();
  return content.events.filter((event) => isUpcoming(event, today));
}

function NoEvents(): ReactElement {
  return <EmptyState icon={CalendarDays}>No events are scheduled right now. Please check again soon.</EmptyState>;
}

/** The next few events, each leading to its details on News & Events. */
export function UpcomingEvents({ limit }: { limit?: number }): ReactElement {
  const events = useUpcomingEvents().slice(0, limit);
  if (events.length === 0) return <NoEvents />;
  return (
    <ul className="occasions">
      {events.map((event) => (
        <OccasionRow key={event.slug} occasion={event} to={`/news-events#${occasionId('event', event)}`} />
      ))}
    </ul>
  );
}

export function UpcomingEventDetails(): ReactElement {
  const events = useUpcomingEvents();
  if (events.length === 0) return <NoEvents />;
  return (
    <ul className="occasions occasions-boxed">
      {events.map((event) => (
        <OccasionRow key={event.slug} occasion={event} id={occasionId('event', event)}>
          <RichText text={event.body} under={3} />
          <div className="cluster">
            {event.link && (
              <Link to={event.link} className="button button-small" label={`for ${event.title}`}>
                Details and sign-up
              </Link>
            )}
            <AddToCalendar kind="event" occasion={event} />
            <EventData event={event} />
          </div>
        </OccasionRow>
      ))}
    </ul>
  );
}
