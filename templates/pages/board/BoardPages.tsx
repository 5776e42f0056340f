import type { ReactElement } from 'react';
import { CalendarDays, FileText, Users } from '../../../runtime/islands/icons/lucide.tsx';
import { useWords } from '../../../runtime/islands/language.ts';
import { occasionId } from '../../calendar/ics.ts';
import type { BoardMember } from '../../collections/board.ts';
import { isUpcoming, type Occasion } from '../../collections/occasion.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { ByYear } from '../../components/ByYear.tsx';
import { Card, Grid } from '../../components/Card.tsx';
import { ContactLines } from '../../components/ContactLinks.tsx';
import { Day } from '../../components/Day.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { DownloadLink } from '../../components/Link.tsx';
import { Photo } from '../../components/Photo.tsx';
import { PlainPage } from '../../components/PlainPage.tsx';
import { RichText } from '../../components/RichText.tsx';
import { usePage } from '../../page-context.ts';
import { associationWords } from '../../words/association.tsx';
import { groupUnder, ListPage } from '../blocks/ListPage.tsx';
import { AddToCalendar, CalendarFeed, OccasionRow } from '../calendar/Occasions.tsx';

function Portrait({ member: { name, image } }: { member: BoardMember }): ReactElement {
  const words = useWords(associationWords);
  if (image) return <Photo image={image} alt={words.portrait(name)} sizes="7rem" className="portrait" />;
  return (
    <svg className="portrait portrait-placeholder" viewBox="0 0 100 100" role="img" aria-label={words.noPortrait(name)}>
      <circle cx="50" cy="42" r="19" />
      <path d="M14 100c0-22 16-33 36-33s36 11 36 33z" />
    </svg>
  );
}

function DirectorCard({ member }: { member: BoardMember }): ReactElement {
  const { slug, title, name, company, address, phone, fax, email } = member;
  return (
    <Card as="li" id={`board-${slug}`}>
      <div className="director">
        <Portrait member={member} />
        <div>
          <p className="eyebrow">{title}</p>
          <h2 className="card-title">{name}</h2>
          <p className="small muted">{company}</p>
        </div>
      </div>
      <ContactLines address={address} phone={phone} fax={fax} email={email} />
    </Card>
  );
}

export function BoardPage({ page }: { page: PageRecord }): ReactElement {
  const words = useWords(associationWords);
  const { board } = usePage().content;
  return (
    <ListPage page={page}>
      <Grid empty={<EmptyState icon={Users}>{words.noDirectors}</EmptyState>}>
        {board.map((member) => (
          <DirectorCard key={member.slug} member={member} />
        ))}
      </Grid>
    </ListPage>
  );
}

function MeetingList({ title, meetings }: { title: string; meetings: Occasion[] }): ReactElement {
  const words = useWords(associationWords);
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
            tag={meeting === next ? words.nextMeeting : undefined}
          >
            {isUpcoming(meeting, today) && <AddToCalendar kind="meeting" occasion={meeting} />}
          </OccasionRow>
        ))}
      </ul>
    </section>
  );
}

function Meetings(): ReactElement {
  const words = useWords(associationWords);
  const { content, today } = usePage();
  const { meetings } = content;
  if (meetings.length === 0) return <EmptyState icon={CalendarDays}>{words.noMeetings}</EmptyState>;
  const upcoming = meetings.filter((meeting) => isUpcoming(meeting, today));
  const held = meetings.filter((meeting) => !isUpcoming(meeting, today));
  return (
    <>
      {upcoming.length > 0 ? (
        <MeetingList title={words.upcomingMeetings} meetings={upcoming} />
      ) : (
        <p className="notice">{words.allHeld}</p>
      )}
      {groupUnder(held, ({ date }) => date.slice(0, 4))
        .reverse()
        .map(([year, ofYear]) => (
          <MeetingList key={year} title={words.heldIn(year)} meetings={ofYear} />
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
    <PlainPage title={page.title} subtitle={page.subtitle} aside={aside}>
      <Meetings />
    </PlainPage>
  );
}

export function MinutesPage({ page }: { page: PageRecord }): ReactElement {
  const words = useWords(associationWords);
  const { minutes } = usePage().content;
  const empty = <EmptyState icon={FileText}>{words.noMinutes}</EmptyState>;
  return (
    <PlainPage title={page.title} subtitle={page.subtitle} lead={page.body}>
      <ByYear items={minutes} className="minutes-years" empty={empty}>
        {(ofYear) => (
          <ul className="grid minutes">
            {ofYear.map(({ slug, date, pdf }) => (
              <li key={slug}>
                <DownloadLink file={pdf}>
                  <FileText />
                  <Day date={date} />
                </DownloadLink>
              </li>
            ))}
          </ul>
        )}
      </ByYear>
    </PlainPage>
  );
}
