import type { ReactElement } from 'react';
import { useWords } from '../../../runtime/islands/language.ts';
import { SEARCH_INDEX_PATH } from '../../../runtime/shared/search/documents.ts';
import { PDF_CATALOGUE_PATH } from '../../../runtime/shared/search/pdf-index.ts';
import { compareNatural } from '../../../runtime/shared/text/fold.ts';
import type { PageRecord } from '../../collections/pages.ts';
import type { MenuLink } from '../../collections/settings.ts';
import { Link } from '../../components/Link.tsx';
import { languageMark } from '../../components/languages.tsx';
import { PlainPage } from '../../components/PlainPage.tsx';
import { RichText } from '../../components/RichText.tsx';
import { Section } from '../../components/Section.tsx';
import { Island } from '../../kit/Island.tsx';
import { categoryViews } from '../../member-categories.ts';
import { usePage } from '../../page-context.ts';
import { searchPageWords } from '../../words/search.ts';

type IndexLink = MenuLink & { lang?: string | undefined };

function useGroups(): [title: string, links: IndexLink[]][] {
  const words = useWords(searchPageWords);
  const { content, language } = usePage();
  const { pages, guidelines, documents } = content;
  const isShared = (title: string): boolean => pages.filter((page) => page.title === title).length > 1;
  const pageLinks = pages
    .filter(({ slug }) => slug !== 'search')
    .map(({ slug, title, subtitle, lang, french }) => ({
      label: subtitle && isShared(title) ? words.subtitled(title, subtitle) : title,
      to: `/${slug}`,
      lang: language !== 'en' && french?.untranslated.includes(title) ? 'en' : languageMark({ lang }),
    }))
    .sort((a, b) => compareNatural(a.label, b.label));
  const memberLinks = categoryViews(language).flatMap(({ label, listPath, mapPath }) => [
    { label, to: listPath },
    { label: words.mapOf(label), to: mapPath },
  ]);
  return [
    [words.pages, [{ label: words.home, to: '/' }, ...pageLinks]],
    [words.members, memberLinks],
    [words.guidelines, guidelines.map(({ title, slug }) => ({ label: title, to: `/guidelines/${slug}` }))],
    [words.documents, documents.map(({ title, slug }) => ({ label: title, to: `/documents#document-${slug}` }))],
  ];
}

function SiteIndex(): ReactElement {
  const groups = useGroups().filter(([, links]) => links.length > 0);
  return (
    <div className="site-index">
      {groups.map(([title, links]) => (
        <div key={title}>
          <h3>{title}</h3>
          <ul className="plain-list">
            {links.map(({ label, to, lang }) => (
              <li key={to} lang={lang}>
                <Link to={to}>{label}</Link>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

export function SearchPage({ page }: { page: PageRecord }): ReactElement {
  const words = useWords(searchPageWords);
  const { url } = usePage();
  return (
    <>
      <PlainPage title={page.title} subtitle={page.subtitle}>
        <RichText text={page.body} />
        <Island name="search" props={{ indexHref: url(SEARCH_INDEX_PATH), pdfsHref: url(PDF_CATALOGUE_PATH) }} />
        <noscript>
          <p className="notice">{words.needsScript}</p>
        </noscript>
      </PlainPage>
      <Section title={words.siteIndex} tone="tint">
        <SiteIndex />
      </Section>
    </>
  );
}
