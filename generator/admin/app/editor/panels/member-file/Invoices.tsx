import type { ReactNode } from 'react';
import { formatCents } from '../../../../../../runtime/shared/billing/money.ts';
import { formatDate } from '../../../../../../runtime/shared/text/dates.ts';
import { useQuery } from '../../../client/call.ts';
import { accountPath } from '../../../frame/paths.ts';
import { Badge, Row, Rows } from '../../../ui/Rows.tsx';
import { Section } from '../../../ui/Screen.tsx';

/** Each leads to its account, which has the PDFs and takes a payment. */
export function Invoices({ member }: { member: string }): ReactNode {
  const { data: accounts = [] } = useQuery('GET /api/member-file/accounts', { member });
  return (
    accounts.length > 0 && (
      <Section title="Invoices">
        <Rows>
          {accounts.map(({ id, paysUntil, owed, isCancelled, numbers }) => (
            <Row
              key={id}
              to={accountPath(id)}
              title={`Dues until ${formatDate(paysUntil)}`}
              detail={numbers.join(', ')}
            >
              {owed > 0 && <Badge tone="attention">Owes {formatCents(owed)}</Badge>}
              {owed < 0 && <Badge tone="attention">{formatCents(-owed)} due back</Badge>}
              {owed === 0 && (isCancelled ? <Badge>Cancelled</Badge> : <Badge tone="good">Paid</Badge>)}
            </Row>
          ))}
        </Rows>
      </Section>
    )
  );
}
