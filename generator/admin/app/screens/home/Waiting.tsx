import { type ReactNode, useState } from 'react';
import { formatDate } from '../../../../../runtime/shared/text/dates.ts';
import type { Entry } from '../../../api/inbox.ts';
import { refresh, useQuery } from '../../client/call.ts';
import { useAdmin } from '../../frame/context.ts';
import { editPath } from '../../frame/paths.ts';
import { Badge, Row, Rows } from '../../ui/Rows.tsx';
import { Empty, Section } from '../../ui/Screen.tsx';
import { When } from '../../ui/When.tsx';
import { EntryDialog } from '../inbox/EntryDialog.tsx';
import { EntryBadges } from '../inbox/EntryRows.tsx';
import { senderOf } from '../inbox/words.ts';

/** Applications, postings, proposed changes and documents about to run out. With none, the panel goes. */
export function Waiting(): ReactNode {
  const { today } = useAdmin();
  const { data } = useQuery('GET /api/waiting', {});
  const { proposals = [], documents = [] } = data ?? {};
  const [open, setOpen] = useState<Entry>();
  if (proposals.length + documents.length === 0 && !open) {
    return data?.isOutOfReach && <Empty>Applications and postings cannot be shown. The inbox says why.</Empty>;
  }
  return (
    <Section title="Waiting for you">
      <Rows>
        {proposals.map(({ entry, title }) => (
          <Row
            key={`${entry.kind}/${entry.id}`}
            title={title || senderOf(entry)}
            onOpen={() => setOpen(entry)}
            detail={
              <>
                {entry.form}, <When at={entry.receivedAt} />
              </>
            }
          >
            <EntryBadges entry={entry} />
          </Row>
        ))}
        {documents.map(({ key, title, label, expires }) => (
          <Row
            key={key + label}
            to={editPath(key)}
            title={title}
            detail={`${label}, good until ${formatDate(expires)}`}
          >
            {expires < today ? <Badge tone="bad">Has run out</Badge> : <Badge tone="attention">Runs out soon</Badge>}
          </Row>
        ))}
      </Rows>
      {open && <EntryDialog entry={open} onChanged={refresh} onClose={() => setOpen(undefined)} />}
    </Section>
  );
}
