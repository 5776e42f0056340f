import type { ReactNode } from 'react';
import { Info } from '../../runtime/islands/icons/lucide.tsx';
import { usePage } from '../page-context.ts';

/** Names the files that only a preview shows. */
export function DraftNote(): ReactNode {
  const drafts = usePage().route.records.filter((record) => record.draft);
  if (drafts.length === 0) return null;
  return (
    <aside className="draft-note" aria-label="Drafts">
      <p className="container">
        <strong>Draft, not on the live site:</strong> {drafts.map((record) => record.source).join(', ')}
      </p>
    </aside>
  );
}

export function SampleNote(): ReactNode {
  const { route, content } = usePage();
  const sentences = [
    route.records.some((record) => record.sample) && 'This page shows sample content.',
    content.settings.sample && 'The contact details below are samples.',
  ].filter(Boolean);
  if (sentences.length === 0) return null;
  return (
    <p className="sample-note container">
      <Info /> {sentences.join(' ')}
    </p>
  );
}
