import type { ReactElement } from 'react';
import { type Account, owedOn } from '../../../../runtime/shared/billing/accounts.ts';
import { formatDate } from '../../../../runtime/shared/text/dates.ts';
import { accountPath } from '../frame/paths.ts';
import { Row } from '../ui/Rows.tsx';
import { Balance } from './Balance.tsx';
import { PaymentButton } from './PaymentButton.tsx';

export function AccountRow({ account, today }: { account: Account; today: string }): ReactElement {
  const { id, buyer, title, invoice, since } = account;
  const owed = owedOn(account);
  const detail = [title, invoice, `${owed > 0 ? 'since ' : ''}${formatDate(since)}`];
  return (
    <Row to={accountPath(id)} title={buyer.name} detail={detail.filter(Boolean).join(' · ')}>
      <Balance account={account} today={today} />
      {owed !== 0 && <PaymentButton key={Math.sign(owed)} account={id} type={owed > 0 ? 'payment' : 'refund'} />}
    </Row>
  );
}
