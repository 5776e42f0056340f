import type { ReactElement } from 'react';
import { Link } from '../../components/Link.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { Section } from '../../components/Section.tsx';
import type { Route } from '../../kit/site.ts';

/** Seen only where the browser does not follow the head's refresh. */
export function RedirectPage({ to }: { to: Route }): ReactElement {
  return (
    <>
      <PageBanner title="This page has another address" />
      <Section>
        <Link to={to.path} className="button">
          {`Continue to ${to.title}`}
        </Link>
      </Section>
    </>
  );
}
