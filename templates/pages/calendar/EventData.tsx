import type { ReactElement } from 'react';
import { absoluteUrl } from '../../absolute-url.ts';
import type { EventRecord } from '../../collections/events.ts';
import { JsonLd } from '../../components/JsonLd.tsx';
import { occasionId } from '../../files/calendar.ts';
import { usePage } from '../../page-context.ts';
import { torontoTime } from './times.ts';

function whereabouts(place: string | undefined, url: string): object {
  if (!place) return {};
  if (!/^online$/i.test(place)) return { location: { '@type': 'Place', name: place, address: place } };
  return {
    eventAttendanceMode: 'https://schema.org/OnlineEventAttendanceMode',
    location: { '@type': 'VirtualLocation', url },
  };
}

/** Tells search engines about one event. */
export function EventData({ event }: { event: EventRecord }): ReactElement {
  const build = usePage();
  const { title, date, start, end, place, body } = event;
  const url = absoluteUrl(build, `/news-events#${occasionId('event', event)}`);
  const data = {
    '@type': 'Event',
    name: title,
    description: body.text || undefined,
    startDate: start ? torontoTime(date, start) : date,
    endDate: end ? torontoTime(date, end) : date,
    url,
    ...whereabouts(place, url),
    organizer: { '@type': 'Organization', name: build.content.settings.name, url: absoluteUrl(build, '/') },
  };
  return <JsonLd data={data} />;
}
