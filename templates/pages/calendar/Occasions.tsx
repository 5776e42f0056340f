import type { ReactElement, ReactNode } from 'react';
import { CalendarDays, CalendarPlus, CalendarSync, Clock, MapPin } from '../../../runtime/islands/icons/lucide.tsx';
import { useLanguage, useWords } from '../../../runtime/islands/language.ts';
import { isClosed } from '../../../runtime/shared/forms/form.ts';
import { formatDate } from '../../../runtime/shared/text/dates.ts';
import { LANGUAGE_TAGS } from '../../../runtime/shared/text/language.ts';
import { FEED_PATH, type OccasionKind, occasionFile, occasionId } from '../../calendar/ics.ts';
import { formatDays, formatHours } from '../../calendar/times.ts';
import { type EventRecord, eventPath } from '../../collections/events.ts';
import type { Content } from '../../collections/index.ts';
import { isUpcoming, type Occasion } from '../../collections/occasion.ts';
import { Card } from '../../components/Card.tsx';
import { IconLine } from '../../components/ContactLinks.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { DownloadLink, Link } from '../../components/Link.tsx';
import { contentForm } from '../../files/content-forms.ts';
import { absoluteUrl, usePage } from '../../page-context.ts';
import { calendarWords } from '../../words/calendar.tsx';
import { openingWords } from '../blocks/split-text.ts';
import { FORM_ANCHOR } from '../forms/FormPages.tsx';

export function OccasionFacts({ occasion, className }: { occasion: Occasion; className: string }): ReactElement {
  const language = useLanguage();
  return (
    <div className={className}>
      <IconLine icon={CalendarDays}>
        <time dateTime={occasion.date}>{formatDays(occasion, language)}</time>
      </IconLine>
      <IconLine icon={Clock}>{formatHours(occasion, language)}</IconLine>
      <IconLine icon={MapPin}>{occasion.place}</IconLine>
    </div>
  );
}

interface OccasionRowProps {
  occasion: Occasion;
  id?: string;
  /** Where its title leads. */
  to?: string;
  tag?: string;
  children?: ReactNode;
}

/** One event or meeting, as an item of `<ul className="occasions">`. */
export function OccasionRow({ occasion, id, to, tag, children }: OccasionRowProps): ReactElement {
  const { title, date, cancelled } = occasion;
  const words = useWords(calendarWords);
  const month = new Date(date).toLocaleDateString(LANGUAGE_TAGS[useLanguage()], { month: 'short', timeZone: 'UTC' });
  return (
    <li id={id} className="occasion">
      <span className="date-tile" aria-hidden="true">
        <span>{month.replace('.', '')}</span> <b>{Number(date.slice(8))}</b>
      </span>
      <div className="occasion-summary">
        <div className="cluster">
          <h3>{to ? <Link to={to}>{title}</Link> : title}</h3>
          {tag && <span className="tag">{tag}</span>}
          {cancelled && <strong className="tag">{words.cancelled}</strong>}
        </div>
        <OccasionFacts occasion={occasion} className="occasion-facts" />
      </div>
      {children && <div className="occasion-more stack">{children}</div>}
    </li>
  );
}

export function AddToCalendar({ kind, occasion }: { kind: OccasionKind; occasion: Occasion }): ReactElement {
  const words = useWords(calendarWords);
  const language = useLanguage();
  const { path, body } = occasionFile(usePage(), kind, occasion);
  const file = { source: occasion.source, path, type: 'ICS', bytes: new TextEncoder().encode(body).length };
  return (
    <DownloadLink
      file={file}
      className="button button-secondary button-small no-print"
      label={words.occasionOn(occasion.title, formatDate(occasion.date, language))}
    >
      <CalendarPlus />
      {words.addToCalendar}
    </DownloadLink>
  );
}

export function CalendarFeed({ level }: { level: 2 | 3 }): ReactElement {
  const words = useWords(calendarWords);
  const address = absoluteUrl(usePage(), FEED_PATH);
  const Heading = `h${level}` as const;
  return (
    <Card className="calendar-feed no-print">
      <div>
        <Heading className="card-title">{words.everyDate}</Heading>
        <p className="small muted">{words.subscribeOrCopy(<Link to={FEED_PATH}>{address}</Link>)}</p>
      </div>
      <Link to={address.replace(/^https?/, 'webcal')} className="button button-small" label={words.toCalendar}>
        <CalendarSync />
        {words.subscribe}
      </Link>
    </Card>
  );
}

export function upcomingEvents({ events }: Content, today: string): EventRecord[] {
  return events.filter((event) => isUpcoming(event, today));
}

export function SignUpLink({ event }: { event: EventRecord }): ReactNode {
  const words = useWords(calendarWords);
  const site = usePage();
  const record = site.content.forms.find(({ slug }) => slug === event.form);
  const form = record && contentForm(site, record);
  const toForm = form && !isClosed(form, site.today) && (
    <Link to={`${eventPath(event)}#${FORM_ANCHOR}`} className="button button-small" label={words.forEvent(event.title)}>
      {form.registration ? words.register : words.fillInForm}
    </Link>
  );
  if (!event.link || event.cancelled) return toForm;
  return (
    <>
      {toForm}
      <Link to={event.link} className="button button-small" label={words.forEvent(event.title)}>
        {toForm ? words.moreDetails : words.detailsAndSignUp}
      </Link>
    </>
  );
}

interface UpcomingEventsProps {
  limit?: number;
  /** Each has its opening words and its buttons, in a box. */
  detailed?: boolean;
}

/** The events to come, each leading to its own page. */
export function UpcomingEvents({ limit, detailed }: UpcomingEventsProps): ReactElement {
  const [words, { content, today }] = [useWords(calendarWords), usePage()];
  const events = upcomingEvents(content, today).slice(0, limit);
  if (events.length === 0) return <EmptyState icon={CalendarDays}>{words.noEvents}</EmptyState>;
  return (
    <ul className={detailed ? 'occasions occasions-boxed' : 'occasions'}>
      {events.map((event) => (
        <OccasionRow
          key={event.slug}
          occasion={event}
          id={detailed ? occasionId('event', event) : undefined}
          to={eventPath(event)}
        >
          {detailed && <EventDetails event={event} />}
        </OccasionRow>
      ))}
    </ul>
  );
}

function EventDetails({ event }: { event: EventRecord }): ReactElement {
  const words = useWords(calendarWords);
  return (
    <>
      {event.body.text && <p lang={event.body.lang}>{openingWords(event.body)}</p>}
      <div className="cluster">
        <Link to={eventPath(event)} className="button button-small" label={words.aboutEvent(event.title)}>
          {words.readMore}
        </Link>
        <SignUpLink event={event} />
        {!event.cancelled && <AddToCalendar kind="event" occasion={event} />}
      </div>
    </>
  );
}
