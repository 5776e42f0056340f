import type { ReactElement } from 'react';
import { formLinks } from '../../../runtime/shared/forms/manifest.ts';
import type { Guideline } from '../../collections/guidelines.ts';
import { Divider } from '../../components/Divider.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { RichText } from '../../components/RichText.tsx';
import { Section } from '../../components/Section.tsx';
import { WithAside } from '../../components/WithAside.tsx';
import { formManifest, guidelineLinks } from '../../files/form-manifest.ts';
import { Island } from '../../kit/Island.tsx';
import { usePage } from '../../page-context.ts';
import { FormCard } from '../forms/FormCard.tsx';
import { GuidelineCover } from './GuidelineCover.tsx';
import { GuidelineDates } from './GuidelineDates.tsx';

export function GuidelineRequestPage({ guideline }: { guideline: Guideline }): ReactElement {
  const site = usePage();
  const props = {
    links: formLinks(formManifest(site), 'guidelines'),
    guideline: guidelineLinks(site, guideline),
    firebase: site.content.settings.firebase,
  };
  const summary = (
    <div className="card">
      <GuidelineCover guideline={guideline} />
      <GuidelineDates guideline={guideline} />
      <RichText text={guideline.body} className="muted small" />
    </div>
  );
  return (
    <>
      <PageBanner title="Guidelines" subtitle={guideline.title} back={{ label: 'All guidelines', to: '/guidelines' }} />
      <Section>
        <p className="lead">{`Please complete and submit to download the ${guideline.title} Guideline.`}</p>
        <Divider />
        <WithAside aside={summary}>
          <FormCard title={`${guideline.title} Download`}>
            <Island name="guideline" props={props} />
          </FormCard>
        </WithAside>
        <Divider />
      </Section>
    </>
  );
}
