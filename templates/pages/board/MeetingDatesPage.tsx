import type { ReactElement } from 'react';
import { CalendarDays } from '../../../runtime/islands/icons/lucide.tsx';
import { occasionId } from '../../calendar/ics.ts';
import { isUpcoming, type Occasion } from '../../collections/occasion.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { Card } from '../../components/Card.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { RichText } from '../../components/RichText.tsx';
import { Section } from '../../components/Section.tsx';
import { WithAside } from '../../components/WithAside.tsx';
import { usePage } from '../../page-context.ts';
import { groupUnder } from '../blocks/group.ts';
import { AddToCalendar } from '../calendar/AddToCalendar.tsx';
import { CalendarFeed } from '../calendar/CalendarFeed.tsx';
import { OccasionRow } from '../calendar/OccasionRow.tsx';

function MeetingList({ title, meetings }: { title: string; meetings: Occasion[] }): ReactElement {
  const { content, today } = usePage();
  const next = content.meetings.find((meeting) => isUpcoming(meeting, today));
  return (
    <section className="meetings stack">
      <h2>{title}</h2>
      <ul className="occasions occasions-boxed">
        {meetings.map((meeting) => (
          <OccasionRow
            key={meeting.slug}
            occasion={meeting}
            id={occasionId('meeting', meeting)}
            tag={meeting === next ? 'Next meeting' : undefined}
          >
            {isUpcoming(meeting, today) && <AddToCalendar kind="meeting" occasion={meeting} />}
          </OccasionRow>
        ))}
      </ul>
    </section>
  );
}

function Meetings(): ReactElement {
  const { content, today } = usePage();
  const { meetings } = content;
  if (meetings.length === 0) return <EmptyState icon={CalendarDays}>No meetings are scheduled yet.</EmptyState>;
  const upcoming = meetings.filter((meeting) => isUpcoming(meeting, today));
  const held = meetings.filter((meeting) => !isUpcoming(meeting, today));
  return (
    <>
      {upcoming.length > 0 ? (
        <MeetingList title="Upcoming meetings" meetings={upcoming} />
      ) : (
        <p className="notice">These meetings have all been held. New dates will be posted here.</p>
      )}
      {groupUnder(held, ({ date }) => date.slice(0, 4))
        .reverse()
        .map(([year, ofYear]) => (
          <MeetingList key={year} title={`Held in ${year}`} meetings={ofYear} />
        ))}
    </>
  );
}

export function MeetingDatesPage({ page }: { page: PageRecord }): ReactElement {
  const aside = (
    <>
      {page.body.nodes.length > 0 && (
        <Card className="attendance">
          <RichText text={page.body} className="small" />
        </Card>
      )}
      <CalendarFeed level={2} />
    </>
  );
  return (
    <>
      <PageBanner title={page.title} subtitle={page.subtitle} />
      <Section>
        <WithAside aside={aside}>
          <Meetings />
        </WithAside>
      </Section>
    </>
  );
}
