import type { ReactElement } from 'react';
import { Link } from '../../components/Link.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { Section } from '../../components/Section.tsx';

/** Seen only where the browser does not follow the head's refresh. */
export function RedirectPage({ to, title }: { to: string; title: string }): ReactElement {
  return (
    <>
      <PageBanner title="This page has another address" />
      <Section>
        <Link to={to} newTab={false} className="button">
          {`Continue to ${title}`}
        </Link>
      </Section>
    </>
  );
}
