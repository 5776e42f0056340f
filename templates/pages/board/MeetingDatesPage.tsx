import type { ReactElement } from 'react';
import { CalendarDays } from '../../../runtime/islands/icons/lucide.tsx';
import { isUpcoming } from '../../collections/occasion.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { Card } from '../../components/Card.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { RichText } from '../../components/RichText.tsx';
import { Section } from '../../components/Section.tsx';
import { WithAside } from '../../components/WithAside.tsx';
import { occasionId } from '../../files/calendar.ts';
import { usePage } from '../../page-context.ts';
import { groupUnder } from '../blocks/group.ts';
import { AddToCalendar } from '../calendar/AddToCalendar.tsx';
import { CalendarFeed } from '../calendar/CalendarFeed.tsx';
import { OccasionRow } from '../calendar/OccasionRow.tsx';

function Meetings(): ReactElement {
  const { content, today } = usePage();
  const { meetings } = content;
  if (meetings.length === 0) return <EmptyState icon={CalendarDays}>No meetings are scheduled yet.</EmptyState>;
  const next = meetings.find((meeting) => isUpcoming(meeting, today));
  const latestYearFirst = groupUnder(meetings, (meeting) => meeting.date.slice(0, 4)).reverse();
  return (
    <>
      {!next && <p className="notice">These meetings have all been held. New dates will be posted here.</p>}
      {latestYearFirst.map(([year, ofYear]) => (
        <section key={year} className="meetings stack">
          <h2>{`${year} meetings`}</h2>
          <ul className="occasions occasions-boxed">
            {ofYear.map((meeting) => (
              <OccasionRow
                key={meeting.slug}
                occasion={meeting}
                id={occasionId('meeting', meeting)}
                tag={meeting === next ? 'Next meeting' : undefined}
              >
                <AddToCalendar kind="meeting" occasion={meeting} />
              </OccasionRow>
            ))}
          </ul>
        </section>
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
