import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { RichText as ParsedText } from '../kit/assets.ts';
import { PageBanner } from './PageBanner.tsx';
import { RichText } from './RichText.tsx';
import { Section } from './Section.tsx';
import { WithAside } from './WithAside.tsx';

type PlainPageProps = ComponentProps<typeof PageBanner> & { lead?: ParsedText; aside?: ReactNode };

/** A banner, and one section under it: the `lead`, then the children with any `aside` next to them. */
export function PlainPage({ lead, aside, children, ...banner }: PlainPageProps): ReactElement {
  return (
    <>
      <PageBanner {...banner} />
      <Section>
        <RichText text={lead} className="lead" />
        {aside ? <WithAside aside={aside}>{children}</WithAside> : children}
      </Section>
    </>
  );
}
