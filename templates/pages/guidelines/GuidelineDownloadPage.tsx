import type { ReactElement } from 'react';
import type { Guideline } from '../../collections/guidelines.ts';
import { DownloadLink } from '../../components/DownloadLink.tsx';
import { OfficeCard } from '../../components/OfficeCard.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { Section } from '../../components/Section.tsx';
import { WithAside } from '../../components/WithAside.tsx';
import { EarlierEditions } from './EarlierEditions.tsx';
import { GuidelineCover } from './GuidelineCover.tsx';
import { GuidelineDates } from './GuidelineDates.tsx';

export function GuidelineDownloadPage({ guideline }: { guideline: Guideline }): ReactElement {
  return (
    <>
      <PageBanner title="Guidelines" subtitle={guideline.title} back={{ label: 'All guidelines', to: '/guidelines' }} />
      <Section>
        <WithAside aside={<OfficeCard />}>
          <div className="card guideline-download">
            <GuidelineCover guideline={guideline} />
            <div className="guideline-words">
              <GuidelineDates guideline={guideline} />
              <h2>Download</h2>
              <p data-pdf={guideline.slug}>{`Click the button below to download the ${guideline.title} Guideline.`}</p>
              <p className="card-footer">
                <DownloadLink file={guideline.pdf} className="button">
                  DOWNLOAD
                </DownloadLink>
              </p>
            </div>
          </div>
          <EarlierEditions guideline={guideline} />
        </WithAside>
      </Section>
    </>
  );
}
