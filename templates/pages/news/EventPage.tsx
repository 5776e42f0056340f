import type { ReactElement, ReactNode } from 'react';
import { formatDays } from '../../calendar/times.ts';
import type { EventRecord } from '../../collections/events.ts';
import { isUpcoming } from '../../collections/occasion.ts';
import { Link } from '../../components/Link.tsx';
import { Photo } from '../../components/Photo.tsx';
import { RichText } from '../../components/RichText.tsx';
import { usePage } from '../../page-context.ts';
import { AddToCalendar } from '../calendar/AddToCalendar.tsx';
import { EventData } from '../calendar/EventData.tsx';
import { OccasionFacts } from '../calendar/OccasionFacts.tsx';
import { SignUpLink } from '../calendar/UpcomingEvents.tsx';
import { Story } from './Story.tsx';

function Sponsors({ sponsors }: Pick<EventRecord, 'sponsors'>): ReactNode {
  if (sponsors.length === 0) return null;
  return (
    <section className="sponsors stack">
      <h2>Sponsors</h2>
      <ul className="grid">
        {sponsors.map(({ name, logo, website }) => (
          <li key={name}>
            {logo && <Photo image={logo} alt="" sizes="10rem" />}
            {website ? <Link to={website}>{name}</Link> : name}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function EventPage({ event }: { event: EventRecord }): ReactElement {
  const facts = (
    <>
      <OccasionFacts occasion={event} className="icon-list small" />
      {isUpcoming(event, usePage().today) ? (
        <div className="cluster">
          <SignUpLink event={event} />
          <AddToCalendar kind="event" occasion={event} />
        </div>
      ) : (
        <p className="notice">This event has taken place.</p>
      )}
    </>
  );
  return (
    <Story record={event} subtitle={formatDays(event)} facts={facts}>
      <RichText text={event.body} />
      <Sponsors sponsors={event.sponsors} />
      <EventData event={event} />
    </Story>
  );
}
