import { FilePenLine } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PageRecord } from '../../collections/pages.ts';
import { DownloadLink } from '../../components/DownloadLink.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { Section } from '../../components/Section.tsx';
import { usePage } from '../../page-context.ts';
import { Highlights } from '../blocks/Highlights.tsx';
import { PassageBand, Passages, Prose } from '../blocks/Passages.tsx';
import { splitIntro } from '../blocks/split-text.ts';
import { SendByEmail } from './SendByEmail.tsx';

function Applications({ page }: { page: PageRecord }): ReactElement {
  const { name, contact } = usePage().content.settings;
  return (
    <div className="applications">
      {page.forms?.map(({ title, text, file }) => (
        <div key={file.path} className="application">
          <span className="icon-badge">
            <FilePenLine />
          </span>
          <div>
            <h3>{title}</h3>
            {text && <p className="small muted">{text}</p>}
          </div>
          <DownloadLink file={file} className="button button-small" label={title}>
            Application form
          </DownloadLink>
        </div>
      ))}
      <div className="application-destinations">
        <div>
          <p className="eyebrow">Send by post</p>
          <address>
            {name} <br />
            {contact.address} <br />
            {`${contact.city}, ${contact.province} ${contact.postal}`}
          </address>
        </div>
        <SendByEmail page={page} />
      </div>
    </div>
  );
}

/** The forms follow the text under the page's first `##` heading. */
export function JoinPage({ page }: { page: PageRecord }): ReactElement {
  const { intro, passages } = splitIntro(page.body);
  const [howToApply = { nodes: [] }, ...rest] = passages;
  return (
    <>
      <PageBanner title={page.title} subtitle={page.subtitle} />
      <Section title="Membership benefits">
        <Prose nodes={intro} className="lead" />
        <Highlights page={page} />
      </Section>
      <PassageBand passage={howToApply}>
        <Applications page={page} />
      </PassageBand>
      <Passages passages={rest} />
    </>
  );
}
