import { type ReactElement, useState } from 'react';
import { formatCents } from '../../../../../runtime/shared/billing/money.ts';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import type { PeriodTotals } from '../../../api/accounts.ts';
import type { Period } from '../../../api/inbox.ts';
import { download, useQuery, withQuery } from '../../client/call.ts';
import { Confirm } from '../../ui/Dialog.tsx';
import { Loaded } from '../../ui/Notice.tsx';
import { PeriodFields } from '../inbox/PeriodFields.tsx';

function Totals({ count, subtotal, taxes, invoiced, received }: PeriodTotals): ReactElement {
  const rows = [
    { heading: 'Before tax', cents: subtotal },
    ...taxes,
    { heading: 'Invoiced', cents: invoiced },
    { heading: 'Received', cents: received },
  ];
  return (
    <>
      <p className="muted">
        The file has {countOf(count, 'row')}. With credit notes, refunds and reversals taken off, its columns come to:
      </p>
      <dl className="account-totals">
        {rows.map(({ heading, cents }) => (
          <div key={heading}>
            <dt>{heading}</dt>
            <dd>{formatCents(cents)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function BookkeeperDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [typed, setTyped] = useState<Period>({});
  const period = { from: typed.from || undefined, to: typed.to || undefined };
  const totals = useQuery('GET /api/accounts/totals', period);
  return (
    <Confirm
      title="For the bookkeeper"
      action="Download"
      onConfirm={() => download(withQuery('/api/accounts/csv', period))}
      onClose={onClose}
    >
      <div className="inbox-filters">
        <PeriodFields {...period} onChange={(change) => setTyped({ ...typed, ...change })} />
      </div>
      <Loaded query={totals}>{(sums) => <Totals {...sums} />}</Loaded>
    </Confirm>
  );
}
