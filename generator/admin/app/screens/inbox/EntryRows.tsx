import type { ReactElement } from 'react';
import { formatCents } from '../../../../../runtime/shared/billing/money.ts';
import type { Entry } from '../../../api/inbox.ts';
import { Badge, Row, Rows } from '../../ui/Rows.tsx';
import { When } from '../../ui/When.tsx';
import { PROPOSAL_STATES, senderOf, summaryOf } from './words.ts';

export function EntryBadges({ entry, showsStatus = true }: { entry: Entry; showsStatus?: boolean }): ReactElement {
  const { place, answered, isSubscribed, owed = 0 } = entry;
  const proposal = entry.proposal && PROPOSAL_STATES[entry.proposal];
  const status = showsStatus && place?.status;
  return (
    <>
      {status === 'confirmed' && <Badge tone="good">Confirmed</Badge>}
      {status === 'waiting' && <Badge tone="attention">Waiting</Badge>}
      {status === 'cancelled' && <Badge>Cancelled</Badge>}
      {owed > 0 && <Badge tone="attention">Owes {formatCents(owed)}</Badge>}
      {owed < 0 && <Badge tone="attention">Refund due</Badge>}
      {place?.paid && <Badge tone="good">Paid</Badge>}
      {entry.isFrench && <Badge>French</Badge>}
      {proposal ? <Badge tone={proposal.tone}>{proposal.label}</Badge> : answered && <Badge>Answered</Badge>}
      {isSubscribed === false && <Badge>Unsubscribed</Badge>}
    </>
  );
}

interface EntryRowsProps {
  entries: Entry[];
  onOpen: (entry: Entry) => void;
  titleOf?: (entry: Entry, index: number) => string;
  showsStatus?: boolean;
}

export function EntryRows({ entries, onOpen, titleOf = senderOf, showsStatus = true }: EntryRowsProps): ReactElement {
  return (
    <Rows>
      {entries.map((entry, index) => (
        <Row
          key={`${entry.kind}/${entry.id}`}
          title={titleOf(entry, index)}
          onOpen={() => onOpen(entry)}
          detail={<span className="entry-gist">{summaryOf(entry)}</span>}
        >
          <EntryBadges entry={entry} showsStatus={showsStatus} />
          <span className="row-detail entry-time">
            <When at={entry.receivedAt} />
          </span>
        </Row>
      ))}
    </Rows>
  );
}
