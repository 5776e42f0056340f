import type { ComponentType } from 'react';
import { type Language, wordsIn } from '../runtime/shared/text/language.ts';
import type { Content } from './collections/index.ts';
import { isOpen } from './collections/jobs.ts';
import { textLanguage, twinOf } from './collections/language.ts';
import { companyOf, memberPath } from './collections/members.ts';
import { KNOWN_PAGES, type KnownPage, type PageRecord } from './collections/pages.ts';
import { formRoutes, withForm } from './form-routes.tsx';
import type { RecordFacts } from './kit/collection.ts';
import type { Route } from './kit/site.ts';
import { categoryOf, categoryViews } from './member-categories.ts';
import { AboutPage, CommitteesPage, FaqPage, JoinPage } from './pages/association/AssociationPages.tsx';
import { DocumentsPage } from './pages/association/DocumentsPage.tsx';
import { openingWords } from './pages/blocks/split-text.ts';
import { BoardPage, MeetingDatesPage, MinutesPage } from './pages/board/BoardPages.tsx';
import { upcomingEvents } from './pages/calendar/Occasions.tsx';
import { ContactPage, FormShellPage, OttawaEventPage } from './pages/forms/FormPages.tsx';
import { PrivacyPage, ProsePage } from './pages/general/ProsePages.tsx';
import { NotFoundPage, RedirectPage, ServerErrorPage } from './pages/general/StatusPages.tsx';
import { GuidelineDownloadPage, GuidelineRequestPage, GuidelinesPage } from './pages/guidelines/GuidelinePages.tsx';
import { HomePage } from './pages/home/HomePage.tsx';
import { MemberListPage, MemberMapPage } from './pages/members/CategoryPages.tsx';
import { FirmPage } from './pages/members/FirmPage.tsx';
import { MembersPage } from './pages/members/MembersPage.tsx';
import { YourListingPage } from './pages/members/YourListingPage.tsx';
import { JobsPage } from './pages/news/JobPages.tsx';
import { latestNews, NewsEventsPage, PressReleasePage } from './pages/news/NewsPages.tsx';
import { storyRoutes } from './pages/news/routes.tsx';
import { GalleriesPage, GalleryPage } from './pages/photos/GalleryPages.tsx';
import {
  DrugOpioidPage,
  DrugResourcesPage,
  RadonFirmsPage,
  RadonPage,
  RadonQuestionsPage,
  RadonResourcesPage,
} from './pages/resources/ResourcePages.tsx';
import { SearchPage } from './pages/search/SearchPage.tsx';
import { galleryWords } from './words/gallery.ts';
import { generalWords } from './words/general.tsx';
import { guidelineWords } from './words/guideline.tsx';
import { layoutWords } from './words/layout.tsx';
import { memberWords } from './words/members.tsx';

type Template = ComponentType<{ page: PageRecord }>;

/** The template of each file in `content/pages/`, then the other records that it shows. */
function pageTemplates(content: Content, today: string): Record<KnownPage, [Template, ...RecordFacts[]]> {
  return {
    about: [AboutPage],
    accessibility: [ProsePage],
    'board-meeting-dates': [MeetingDatesPage, ...content.meetings],
    'board-meeting-minutes': [MinutesPage, ...content.minutes],
    'board-of-directors': [BoardPage, ...content.board],
    committee: [CommitteesPage, ...content.committees],
    'contact-us': [ContactPage, content.settings],
    documents: [DocumentsPage, ...content.documents],
    'drug-opioid': [DrugOpioidPage],
    'drug-opioid-resources': [DrugResourcesPage, ...content.drugResources],
    faq: [FaqPage, ...content.faq, ...content.committees],
    guidelines: [GuidelinesPage, ...content.guidelines],
    'job-postings': [JobsPage, ...content.jobs.filter((job) => isOpen(job, today))],
    join: [JoinPage],
    members: [MembersPage, ...content.members],
    'news-events': [NewsEventsPage, ...latestNews(content), ...upcomingEvents(content, today)],
    'ottawa-event': [OttawaEventPage],
    photos: [GalleriesPage, ...content.galleries],
    'press-release': [PressReleasePage],
    privacy: [PrivacyPage],
    radon: [RadonPage],
    'radon-101': [RadonQuestionsPage, ...content.radonQuestions],
    'radon-certified-members': [RadonFirmsPage, ...content.radonFirms],
    'radon-resources': [RadonResourcesPage, ...content.radonResources],
    search: [SearchPage],
    'your-listing': [YourListingPage],
  };
}

function pageRoutes(content: Content, today: string, language: Language): Route[] {
  const templates = pageTemplates(content, today);
  return content.pages.map((page) => {
    const known = KNOWN_PAGES.find((key) => key === page.key);
    const [Page, ...records] = known ? templates[known] : [ProsePage];
    const title =
      page.subtitle && page.subtitle.length <= 40
        ? wordsIn(language, layoutWords).colon(page.title, page.subtitle)
        : page.title;
    const twin = twinOf(page, content.pages);
    return {
      path: `/${page.slug}`,
      title,
      description:
        page.description ??
        (page.lang === 'fr'
          ? openingWords(page.body) || title
          : wordsIn(language, generalWords).pageDescription(title, content.settings.name)),
      page: <Page page={page} />,
      records: [page, ...records],
      lang: textLanguage(page, language),
      translation: twin && `/${twin.slug}`,
    };
  });
}

function firmRoutes({ members, settings }: Content, language: Language): Route[] {
  const { firmDescription } = wordsIn(language, memberWords);
  return members.map((member) => {
    // Two firms may share a name, and each page needs a title of its own.
    const title = `${companyOf(member)}, ${member.contacts[0]?.city}`;
    return {
      path: memberPath(member),
      title,
      description: firmDescription(companyOf(member), settings.shortName, categoryOf(member, language).label),
      page: <FirmPage member={member} />,
      records: [member],
    };
  });
}

function memberRoutes({ members, settings }: Content, language: Language): Route[] {
  const [words, names] = [wordsIn(language, generalWords), wordsIn(language, memberWords)];
  const { colon } = wordsIn(language, layoutWords);
  return categoryViews(language).flatMap((category) => {
    const listed = members.filter((member) => member.group === category.id);
    const map: Route = {
      path: category.mapPath,
      title: colon(names.membersMap, category.mapSubtitle),
      description: words.mapDescription(settings.shortName, category.label),
      page: <MemberMapPage category={category} members={listed} />,
      records: listed,
    };
    const list: Route = {
      path: category.listPath,
      title: colon(names.members, category.listSubtitle),
      description: words.listDescription(settings.shortName, category.label),
      page: <MemberListPage category={category} members={listed} />,
      records: listed,
    };
    const guessedPath = `${category.listPath}/map`;
    return guessedPath === map.path ? [list, map] : [list, map, redirect(guessedPath, map)];
  });
}

function guidelineRoutes({ guidelines }: Content, language: Language): Route[] {
  const words = wordsIn(language, guidelineWords);
  return guidelines.flatMap((guideline) => [
    {
      path: `/guidelines/${guideline.slug}`,
      title: guideline.title,
      description: words.requestDescription(guideline.title),
      page: <GuidelineRequestPage guideline={guideline} />,
      lang: textLanguage(guideline, language),
      records: [guideline],
    },
    {
      path: `/guidelines/${guideline.slug}/download`,
      title: words.downloadTitle(guideline.title),
      description: words.downloadDescription(guideline.title),
      page: <GuidelineDownloadPage guideline={guideline} />,
      records: [guideline],
      unlisted: true,
    },
  ]);
}

function galleryRoutes({ galleries, settings }: Content, language: Language): Route[] {
  const words = wordsIn(language, galleryWords);
  return galleries.map((gallery) => {
    // A yearly event may well keep its name, and each page needs a title of its own.
    const year = gallery.date.slice(0, 4);
    const name = gallery.title.includes(year) ? gallery.title : `${gallery.title}, ${year}`;
    return {
      path: `/photos/${gallery.slug}`,
      title: wordsIn(language, layoutWords).colon(words.photos, name),
      description: words.description(settings.shortName, name),
      page: <GalleryPage gallery={gallery} />,
      records: [gallery],
      image: gallery.cover ?? gallery.photos[0]?.file,
    };
  });
}

function redirect(path: string, to: Route): Route {
  const page = <RedirectPage to={to.path} title={to.title} />;
  return { ...to, path, page, records: [], unlisted: true, redirectTo: to.path };
}

/** A page that a server picks, and that no link leads to. */
function serverPage(path: string, title: string, Page: ComponentType): Route {
  return { path, title, description: title, page: <Page />, records: [], unlisted: true };
}

export function routes(content: Content, today: string, language: Language = 'en'): Route[] {
  const words = wordsIn(language, generalWords);
  return [
    {
      path: '/',
      title: content.settings.name,
      description: content.settings.description,
      page: <HomePage />,
      records: [
        content.home,
        ...content.slider,
        ...content.guidelines,
        ...content.news,
        ...upcomingEvents(content, today),
      ],
    },
    ...pageRoutes(content, today, language).map((route) => withForm(content, route)),
    // Before the lists, since a record's old addresses lead to the first page that it heads.
    ...firmRoutes(content, language),
    ...memberRoutes(content, language),
    ...guidelineRoutes(content, language),
    ...galleryRoutes(content, language),
    ...storyRoutes(content, today, language).map((route) => withForm(content, route)),
    ...formRoutes(content, language),
    serverPage('/404.html', words.notFound, NotFoundPage),
    serverPage('/500.html', words.serverError, ServerErrorPage),
    serverPage('/.server/shell.html', words.submission, FormShellPage),
  ];
}
