import type { ReactElement } from 'react';
import type { RecordState, RecordSummary } from '../../api/records.ts';
import { Badge, type BadgeTone, FIRST_SHOWN, Row, Rows } from '../ui/Rows.tsx';
import { editPath } from './paths.ts';

export const STATES: Record<RecordState, { label: string; tone: BadgeTone }> = {
  broken: { label: 'Needs mending', tone: 'bad' },
  new: { label: 'Not published', tone: 'attention' },
  draft: { label: 'Draft', tone: 'attention' },
  scheduled: { label: 'Scheduled', tone: 'good' },
  expired: { label: 'Expired', tone: 'neutral' },
  lapsed: { label: 'Lapsed', tone: 'neutral' },
  sample: { label: 'Sample', tone: 'neutral' },
};

function RecordRow({ record, detail }: { record: RecordSummary; detail: string }): ReactElement {
  const { key, title, states, editedBy, thumbnail } = record;
  return (
    <Row to={editPath(key)} title={title} detail={detail} picture={thumbnail}>
      {editedBy.length > 0 && !states.includes('new') && <Badge tone="attention">Unpublished changes</Badge>}
      {states.map((state) => (
        <Badge key={state} tone={STATES[state].tone}>
          {STATES[state].label}
        </Badge>
      ))}
    </Row>
  );
}

interface RecordRowsProps {
  records: RecordSummary[];
  detailOf: (record: RecordSummary) => (string | undefined | false)[];
}

export function RecordRows({ records, detailOf }: RecordRowsProps): ReactElement {
  return (
    <Rows first={FIRST_SHOWN}>
      {records.map((record) => (
        <RecordRow key={record.key} record={record} detail={detailOf(record).filter(Boolean).join(' · ')} />
      ))}
    </Rows>
  );
}
