import type { ReactNode } from 'react';
import { formatDate } from '../../../runtime/shared/text/dates.ts';
import type { Guideline } from '../../collections/guidelines.ts';
import { DownloadLink } from '../../components/DownloadLink.tsx';

export function EarlierEditions({ guideline: { editions } }: { guideline: Guideline }): ReactNode {
  if (editions.length === 0) return null;
  const newestFirst = editions.toSorted((a, b) => (b.issued ?? '').localeCompare(a.issued ?? '', 'en'));
  return (
    <section className="card" aria-labelledby="editions">
      <h2 id="editions" className="card-title">
        Superseded editions
      </h2>
      <p className="muted small">The current edition replaces these. They are kept for documents that cite them.</p>
      <ul className="stack">
        {newestFirst.map(({ pdf, issued }) => (
          <li key={pdf.path}>
            <DownloadLink file={pdf}>{`${issued ? formatDate(issued) : 'Undated'} edition, superseded`}</DownloadLink>
          </li>
        ))}
      </ul>
    </section>
  );
}
