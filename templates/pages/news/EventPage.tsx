import type { ReactElement, ReactNode } from 'react';
import { useLanguage, useWords } from '../../../runtime/islands/language.ts';
import { formatDays, spanOf } from '../../calendar/times.ts';
import { type EventRecord, eventPath } from '../../collections/events.ts';
import { isUpcoming } from '../../collections/occasion.ts';
import { JsonLd, sharePicture, theAssociation } from '../../components/JsonLd.tsx';
import { Link } from '../../components/Link.tsx';
import { Photo } from '../../components/Photo.tsx';
import { RichText } from '../../components/RichText.tsx';
import { absoluteUrl, usePage } from '../../page-context.ts';
import { calendarWords } from '../../words/calendar.tsx';
import { newsWords } from '../../words/news.tsx';
import { AddToCalendar, OccasionFacts, SignUpLink } from '../calendar/Occasions.tsx';
import { Story } from './Story.tsx';

const ONLINE =
  /^((on|via|by|over|sur|par) )?(on-?line|en ligne|virtual(ly)?|virtuel|webinar|webinaire|zoom|webex|google meet|((microsoft|ms) )?teams)\b/i;

function whereabouts(place: string | undefined, url: string): object {
  if (!place) return {};
  if (ONLINE.test(place)) {
    return {
      eventAttendanceMode: 'https://schema.org/OnlineEventAttendanceMode',
      location: { '@type': 'VirtualLocation', url },
    };
  }
  // "Venue, its address". A place that starts with a street number has no venue's name.
  const [, name = place, address = place] = /^([^\d,][^,]*),\s*(.+)/.exec(place) ?? [];
  return {
    eventAttendanceMode: 'https://schema.org/OfflineEventAttendanceMode',
    location: { '@type': 'Place', name, address: { '@type': 'PostalAddress', name: address } },
  };
}

/** Tells search engines about the event on its own page. */
function EventData({ event }: { event: EventRecord }): ReactElement {
  const page = usePage();
  const url = absoluteUrl(page, eventPath(event));
  const { from, to } = spanOf(event);
  const sponsors = event.sponsors.map(({ name, website }) => ({ '@type': 'Organization', name, url: website }));
  const data = {
    '@type': 'Event',
    name: event.title,
    description: page.route.description,
    startDate: from,
    endDate: to,
    eventStatus: `https://schema.org/${event.cancelled ? 'EventCancelled' : 'EventScheduled'}`,
    url,
    image: [sharePicture(page).url],
    ...whereabouts(event.place, url),
    organizer: theAssociation(page),
    sponsor: sponsors.length > 0 ? sponsors : undefined,
  };
  return <JsonLd data={data} />;
}

function Sponsors({ sponsors }: Pick<EventRecord, 'sponsors'>): ReactNode {
  const words = useWords(newsWords);
  if (sponsors.length === 0) return null;
  return (
    <section className="sponsors stack">
      <h2>{words.sponsors}</h2>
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
  const words = useWords(newsWords);
  const { eventCancelled } = useWords(calendarWords);
  const language = useLanguage();
  const { today } = usePage();
  const facts = (
    <>
      <OccasionFacts occasion={event} className="icon-list small" />
      {event.cancelled ? null : isUpcoming(event, today) ? (
        <div className="cluster">
          <SignUpLink event={event} />
          <AddToCalendar kind="event" occasion={event} />
        </div>
      ) : (
        <p className="notice">{words.eventOver}</p>
      )}
    </>
  );
  return (
    <Story record={event} subtitle={event.cancelled ? eventCancelled : formatDays(event, language)} facts={facts}>
      <RichText text={event.body} />
      <Sponsors sponsors={event.sponsors} />
      <EventData event={event} />
    </Story>
  );
}
