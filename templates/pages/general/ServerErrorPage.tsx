import type { ReactElement } from 'react';
import { Link } from '../../components/Link.tsx';
import { OfficeCard } from '../../components/OfficeCard.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { Section } from '../../components/Section.tsx';
import { WithAside } from '../../components/WithAside.tsx';
import { usePage } from '../../page-context.ts';

export function ServerErrorPage(): ReactElement {
  const { route } = usePage();
  return (
    <>
      <PageBanner title={route.title} subtitle="500 Internal Server Error" />
      <Section>
        <WithAside aside={<OfficeCard />}>
          <p className="lead">
            Something went wrong on our side. Please try again in a minute, and tell the office if it keeps happening.
          </p>
          <p>
            <Link to="/" className="button">
              Go to the home page
            </Link>
          </p>
        </WithAside>
      </Section>
    </>
  );
}
