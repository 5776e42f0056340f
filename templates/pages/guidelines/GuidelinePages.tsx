import type { ReactElement, ReactNode } from 'react';
import { Download, FileText } from '../../../runtime/islands/icons/lucide.tsx';
import { useLanguage, useWords } from '../../../runtime/islands/language.ts';
import { formatDate } from '../../../runtime/shared/text/dates.ts';
import { type Guideline, shortTitle } from '../../collections/guidelines.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { AirLines } from '../../components/AirLines.tsx';
import { Grid } from '../../components/Card.tsx';
import { Divider } from '../../components/Divider.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { DownloadLink, FileFacts, Link } from '../../components/Link.tsx';
import { OfficeCard } from '../../components/Office.tsx';
import { PlainPage } from '../../components/PlainPage.tsx';
import { RichText } from '../../components/RichText.tsx';
import { WithAside } from '../../components/WithAside.tsx';
import { guidelineLinks } from '../../files/form-manifest.ts';
import { usePage } from '../../page-context.ts';
import { guidelinesForm } from '../../specified-forms.ts';
import { guidelineWords } from '../../words/guideline.tsx';
import { FormCard } from '../forms/FormCard.tsx';
import { SiteForm } from '../forms/SiteForm.tsx';

/** A drawn booklet. It only repeats the words beside it, so screen readers skip it. */
function GuidelineCover({ guideline }: { guideline: Guideline }): ReactElement {
  const { shortName } = usePage().content.settings;
  return (
    <div
      className="guideline-cover no-print"
      aria-hidden="true"
      data-publisher={shortName}
      data-label={guideline.label}
    >
      <AirLines />
    </div>
  );
}

function GuidelineDates({ guideline: { issued, revised } }: { guideline: Guideline }): ReactNode {
  const words = useWords(guidelineWords);
  const language = useLanguage();
  const dates = [
    issued && words.issued(formatDate(issued, language)),
    revised && words.revised(formatDate(revised, language)),
  ].filter(Boolean);
  return dates.length > 0 && <p className="eyebrow">{dates.join(' · ')}</p>;
}

function GuidelineCard({ guideline }: { guideline: Guideline }): ReactElement {
  const language = useLanguage();
  const words = useWords(guidelineWords);
  return (
    <li className="card guideline-card">
      <GuidelineCover guideline={guideline} />
      <div className="guideline-words">
        <GuidelineDates guideline={guideline} />
        <h2 className="card-title">{guideline.title}</h2>
        <RichText text={guideline.body} under={2} className="muted small" />
        <p className="card-footer cluster no-print">
          <Link
            to={`/guidelines/${guideline.slug}`}
            className="button button-small"
            label={shortTitle(guideline, language)}
          >
            <Download />
            {words.download}
          </Link>
          <FileFacts file={guideline.pdf} />
        </p>
      </div>
    </li>
  );
}

export function GuidelinesPage({ page }: { page: PageRecord }): ReactElement {
  const words = useWords(guidelineWords);
  const { guidelines } = usePage().content;
  return (
    <PlainPage title={page.title} subtitle={page.subtitle} lead={page.body}>
      <Grid className="guideline-cards" empty={<EmptyState icon={FileText}>{words.noGuidelines}</EmptyState>}>
        {guidelines.map((guideline) => (
          <GuidelineCard key={guideline.slug} guideline={guideline} />
        ))}
      </Grid>
    </PlainPage>
  );
}

function EarlierEditions({ guideline: { editions } }: { guideline: Guideline }): ReactNode {
  const words = useWords(guidelineWords);
  const language = useLanguage();
  if (editions.length === 0) return null;
  const newestFirst = editions.toSorted((a, b) => (b.issued ?? '').localeCompare(a.issued ?? '', 'en'));
  return (
    <section className="card" aria-labelledby="editions">
      <h2 id="editions" className="card-title">
        {words.superseded}
      </h2>
      <p className="muted small">{words.whyKept}</p>
      <ul className="stack">
        {newestFirst.map(({ pdf, issued }) => (
          <li key={pdf.path}>
            <DownloadLink file={pdf}>
              {issued ? words.edition(formatDate(issued, language)) : words.undatedEdition}
            </DownloadLink>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function GuidelineRequestPage({ guideline }: { guideline: Guideline }): ReactElement {
  const words = useWords(guidelineWords);
  const back = { label: words.allGuidelines, to: '/guidelines' };
  const site = usePage();
  const form = guidelinesForm([guidelineLinks(site, guideline)], site.language);
  const summary = (
    <div className="card">
      <GuidelineCover guideline={guideline} />
      <GuidelineDates guideline={guideline} />
      <RichText text={guideline.body} className="muted small" />
    </div>
  );
  return (
    <PlainPage title={words.guidelines} subtitle={guideline.title} back={back}>
      <p className="lead" data-pdf={guideline.slug}>
        {words.completeForm(guideline.title)}
      </p>
      <Divider />
      <WithAside aside={summary}>
        <FormCard title={words.formTitle(guideline.title)}>
          <SiteForm form={form} values={{ form_name: guideline.label }} />
        </FormCard>
        <EarlierEditions guideline={guideline} />
      </WithAside>
      <Divider />
    </PlainPage>
  );
}

export function GuidelineDownloadPage({ guideline }: { guideline: Guideline }): ReactElement {
  const words = useWords(guidelineWords);
  const back = { label: words.allGuidelines, to: '/guidelines' };
  return (
    <PlainPage title={words.guidelines} subtitle={guideline.title} back={back} aside={<OfficeCard />}>
      <div className="card guideline-download">
        <GuidelineCover guideline={guideline} />
        <div className="guideline-words">
          <GuidelineDates guideline={guideline} />
          <h2>{words.download}</h2>
          <p data-pdf={guideline.slug}>{words.clickToDownload(guideline.title)}</p>
          <p className="card-footer">
            <DownloadLink file={guideline.pdf} className="button">
              {words.downloadButton}
            </DownloadLink>
          </p>
        </div>
      </div>
      <EarlierEditions guideline={guideline} />
    </PlainPage>
  );
}
