import type { ReactElement } from 'react';
import { BookOpen, Images, Mail, Users } from '../../../runtime/islands/icons/lucide.tsx';
import { Card } from '../../components/Card.tsx';
import { Grid } from '../../components/Grid.tsx';
import { Link } from '../../components/Link.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { SearchForm } from '../../components/SearchForm.tsx';
import { Section } from '../../components/Section.tsx';
import { usePage } from '../../page-context.ts';

/** The lists whose addresses end in an id, where most mistakes are made, and the office. */
const WAYS_ON = { members: Users, guidelines: BookOpen, photos: Images, 'contact-us': Mail };

export function NotFoundPage(): ReactElement {
  const { content, route } = usePage();
  return (
    <>
      <PageBanner title={route.title} subtitle="The address may be mistyped, or the page may have moved." />
      <Section>
        <SearchForm to="/search" label="Search this site" />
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
            Go to the home page
          </Link>
        </p>
      </Section>
    </>
  );
}
