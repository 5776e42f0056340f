import type { ReactElement, ReactNode } from 'react';
import {
  BookOpen,
  ClipboardCheck,
  FileText,
  FlaskConical,
  Handshake,
  HardHat,
  type IconComponent,
  Landmark,
  Newspaper,
  ShieldCheck,
  Users,
} from '../../../runtime/islands/icons/lucide.tsx';
import { useLanguage, useWords } from '../../../runtime/islands/language.ts';
import { shortTitle } from '../../collections/guidelines.ts';
import type { StatementIcon } from '../../collections/home.ts';
import { twinOf } from '../../collections/language.ts';
import type { MemberCategory } from '../../collections/members.ts';
import { newsDate, newsPath } from '../../collections/news.ts';
import { Card } from '../../components/Card.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { Link } from '../../components/Link.tsx';
import { languageMark } from '../../components/languages.tsx';
import { viewerPhotos } from '../../components/Photo.tsx';
import { SearchForm } from '../../components/SearchForm.tsx';
import { Section } from '../../components/Section.tsx';
import { Island } from '../../kit/Island.tsx';
import { categoryViews } from '../../member-categories.ts';
import { usePage } from '../../page-context.ts';
import { generalWords } from '../../words/general.tsx';
import { UpcomingEvents } from '../calendar/Occasions.tsx';

interface SplitProps {
  title: string;
  text: string;
  tone?: 'tint' | 'white';
  /** What to do next: a button or a form. */
  action: ReactNode;
  children: ReactNode;
}

/** An introduction, beside what it introduces. */
function Split({ title, text, tone, action, children }: SplitProps): ReactElement {
  return (
    <Section tone={tone}>
      <div className="home-split">
        <div className="introduction">
          <h2>{title}</h2>
          <p className="muted">{text}</p>
          {action}
        </div>
        {children}
      </div>
    </Section>
  );
}

function Hero(): ReactElement {
  const { content, url } = usePage();
  const { welcome, title, text, buttons } = content.home.hero;
  return (
    <div className="hero on-dark">
      <div className="container">
        <div className="hero-words">
          {welcome && <p className="hero-welcome">{welcome}</p>}
          <h1>{title}</h1>
          <p className="lead muted">{text}</p>
          <div className="hero-buttons no-print">
            {buttons.map(({ label, to }, index) => (
              <Link key={label} to={to} className={index === buttons.length - 1 ? 'button' : 'button button-secondary'}>
                {label}
              </Link>
            ))}
          </div>
        </div>
        <img className="no-print" src={url('/artwork/hero.svg')} width={720} height={540} alt="" fetchPriority="high" />
      </div>
    </div>
  );
}

const STATEMENT_ICONS: Record<StatementIcon, IconComponent> = {
  shield: ShieldCheck,
  government: Landmark,
  book: BookOpen,
  people: Users,
};

function Statements(): ReactNode {
  const { statements } = usePage().content.home;
  if (statements.length === 0) return null;
  return (
    <div className="statements">
      <ul className="container plain-list">
        {statements.map(({ icon, title, text }) => {
          const Icon = STATEMENT_ICONS[icon];
          return (
            <li key={title}>
              <span className="icon-badge">
                <Icon />
              </span>
              <div>
                <h2>{title}</h2>
                <p className="muted">{text}</p>
              </div>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

const CATEGORY_ICONS: Record<MemberCategory, IconComponent> = {
  'pre-qualified-contractors': HardHat,
  consultants: ClipboardCheck,
  'general-members': FlaskConical,
  associates: Handshake,
};

function MemberFinder(): ReactElement {
  const words = useWords(generalWords);
  const { content, language } = usePage();
  const { home, members } = content;
  const { advice } = home.members;
  const search = (
    <>
      <SearchForm to="/members" label={words.findMember} />
      {advice && (
        <Link to={advice.to} className="arrow-link member-advice">
          {advice.label}
        </Link>
      )}
    </>
  );
  return (
    <Split {...home.members} action={search}>
      <ul className="member-finder plain-list">
        {categoryViews(language).map(({ id, label, listPath }) => (
          <Card as="li" key={id} icon={CATEGORY_ICONS[id]} title={label} to={listPath}>
            <p className="muted small">{words.members(members.filter(({ group }) => group === id).length)}</p>
          </Card>
        ))}
      </ul>
    </Split>
  );
}

const GUIDELINES_SHOWN = 8;

function GuidelinesTeaser(): ReactElement {
  const words = useWords(generalWords);
  const { content, language } = usePage();
  const { home, guidelines } = content;
  const more = (
    <Link to="/guidelines" className="button" label={words.aboutGuidelines}>
      {words.learnMore}
    </Link>
  );
  return (
    <Split {...home.guidelines} tone="tint" action={more}>
      <ul className="guideline-links plain-list">
        {guidelines.slice(0, GUIDELINES_SHOWN).map((guideline) => (
          <li key={guideline.slug}>
            <Link to={`/guidelines/${guideline.slug}`} className="arrow-link">
              <FileText />
              {shortTitle(guideline, language)}
            </Link>
          </li>
        ))}
      </ul>
    </Split>
  );
}

const NEWS_SHOWN = 2;

function NewsAndEvents(): ReactElement {
  const words = useWords(generalWords);
  const language = useLanguage();
  // With so few places, one story does not take two. Its English page leads to the French.
  const news = usePage()
    .content.news.filter((item, _, all) => item.lang !== 'fr' || !twinOf(item, all))
    .slice(0, NEWS_SHOWN);
  return (
    <Section>
      <div className="news-and-events">
        <Card as="section" title={words.upcomingEvents} level={2}>
          <UpcomingEvents limit={NEWS_SHOWN} />
          <p className="card-footer no-print">
            <Link to="/board-meeting-dates" className="arrow-link">
              {words.meetingDates}
            </Link>
          </p>
        </Card>
        <Card as="section" title={words.news} level={2}>
          {news.length === 0 && <EmptyState icon={Newspaper}>{words.noNews}</EmptyState>}
          {news.map((item) => (
            <article key={item.slug} className="news-brief" lang={languageMark(item)}>
              <time className="eyebrow" dateTime={item.date}>
                {newsDate(item, language)}
              </time>
              <h3>
                <Link to={newsPath(item)}>{item.title}</Link>
              </h3>
              <p className="muted">{item.summary}</p>
            </article>
          ))}
          <p className="card-footer no-print">
            <Link to="/news-events" className="arrow-link" label={words.newsAndEvents}>
              {words.readMore}
            </Link>
          </p>
        </Card>
      </div>
    </Section>
  );
}

function SliderSection(): ReactNode {
  const words = useWords(generalWords);
  const page = usePage();
  const { content } = page;
  const photos = viewerPhotos(
    page,
    content.slider.map(({ photo, alt, caption, french }) => ({ image: photo, alt, caption, french })),
  );
  if (photos.length === 0) return null;
  const browse = (
    <Link to="/photos" className="button button-secondary">
      {words.browseGalleries}
    </Link>
  );
  return (
    <Split {...content.home.slider} tone="white" action={browse}>
      <Island name="slider" props={{ photos }} />
    </Split>
  );
}

export function HomePage(): ReactElement {
  return (
    <>
      <Hero />
      <Statements />
      <MemberFinder />
      <GuidelinesTeaser />
      <NewsAndEvents />
      <SliderSection />
    </>
  );
}
