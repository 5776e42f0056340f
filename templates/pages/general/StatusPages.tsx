// What an address shows when its page is missing, has failed or has moved.

import type { ReactElement } from 'react';
import { BookOpen, Images, Mail, Users } from '../../../runtime/islands/icons/lucide.tsx';
import { useWords } from '../../../runtime/islands/language.ts';
import { Card, Grid } from '../../components/Card.tsx';
import { Link } from '../../components/Link.tsx';
import { OfficeCard } from '../../components/Office.tsx';
import { PlainPage } from '../../components/PlainPage.tsx';
import { SearchForm } from '../../components/SearchForm.tsx';
import { usePage } from '../../page-context.ts';
import { generalWords } from '../../words/general.tsx';

/** The lists whose addresses end in an id, where most mistakes are made, and the office. */
const WAYS_ON = { members: Users, guidelines: BookOpen, photos: Images, 'contact-us': Mail };

export function NotFoundPage(): ReactElement {
  const words = useWords(generalWords);
  const { content, route } = usePage();
  return (
    <PlainPage title={route.title} subtitle={words.notFoundCause}>
      <SearchForm to="/search" label={words.searchSite} />
      <Grid size="small">
        {Object.entries(WAYS_ON).map(([slug, icon]) => {
          const page = content.pages.find((record) => record.slug === slug);
          return (
            <Card as="li" key={slug} icon={icon} title={page?.title} level={2} to={`/${slug}`}>
              {page?.description && <p className="muted small">{page.description}</p>}
            </Card>
          );
        })}
      </Grid>
      <p>
        <Link to="/" className="arrow-link">
          {words.goHome}
        </Link>
      </p>
    </PlainPage>
  );
}

export function ServerErrorPage(): ReactElement {
  const words = useWords(generalWords);
  const { route } = usePage();
  return (
    <PlainPage title={route.title} subtitle={words.serverErrorCode} aside={<OfficeCard />}>
      <p className="lead">{words.serverErrorAdvice}</p>
      <p>
        <Link to="/" className="button">
          {words.goHome}
        </Link>
      </p>
    </PlainPage>
  );
}

/** Seen only where the browser does not follow the head's refresh. */
export function RedirectPage({ to, title }: { to: string; title: string }): ReactElement {
  const words = useWords(generalWords);
  return (
    <PlainPage title={words.moved}>
      <Link to={to} newTab={false} className="button">
        {words.continueTo(title)}
      </Link>
    </PlainPage>
  );
}
