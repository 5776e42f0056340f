import type { ReactElement } from 'react';
import { type Account, isOverdue, owedOn } from '../../../../runtime/shared/billing/accounts.ts';
import { formatCents } from '../../../../runtime/shared/billing/money.ts';
import { countOf } from '../../../../runtime/shared/text/count.ts';
import { Badge } from '../ui/Rows.tsx';

const DAY = 24 * 60 * 60 * 1000;

/** Where an account stands, as a badge. */
export function Balance({ account, today }: { account: Account; today: string }): ReactElement {
  const owed = owedOn(account);
  if (owed < 0) return <Badge tone="attention">{formatCents(-owed)} to refund</Badge>;
  if (owed === 0) return account.invoice ? <Badge tone="good">Paid</Badge> : <Badge>Cancelled</Badge>;
  if (!isOverdue(account, today)) return <Badge>{formatCents(owed)} owed</Badge>;
  const days = (Date.parse(today) - Date.parse(account.terms.dueDate)) / DAY;
  return (
    <Badge tone="bad">
      {formatCents(owed)} owed, {countOf(days, 'day')} late
    </Badge>
  );
}

/** For a toast, after a change. */
export function balanceText(account: Account): string {
  const owed = owedOn(account);
  if (owed === 0) return 'Nothing is owed.';
  return owed > 0 ? `${formatCents(owed)} is owed.` : `${formatCents(-owed)} is due back.`;
}
