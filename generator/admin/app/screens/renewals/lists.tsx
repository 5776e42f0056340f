import type { ReactElement, ReactNode } from 'react';
import { formatCents } from '../../../../../runtime/shared/billing/money.ts';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import { formatDate } from '../../../../../runtime/shared/text/dates.ts';
import type { DueFirm, DuesInvoice, Renewals } from '../../../api/renewals.ts';
import { PaymentButton } from '../../accounts/PaymentButton.tsx';
import { accountPath, editPath } from '../../frame/paths.ts';
import { DialogButton } from '../../ui/Dialog.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { Badge, FIRST_SHOWN, Row, Rows } from '../../ui/Rows.tsx';
import { AddressDialog } from './AddressDialog.tsx';

export function Obstacles({ firms, broken }: { firms: DueFirm[] } & Pick<Renewals, 'broken'>): ReactNode {
  const rows = [
    ...broken.map(({ key, title }) => <Row key={key} to={editPath(key)} title={title} detail="It needs mending." />),
    ...firms.map((firm) => (
      <Row key={firm.key} to={editPath(firm.key)} title={firm.buyer.name} detail={firm.obstacle}>
        {firm.buyer.emails.length === 0 && (
          <DialogButton dialog={(onClose) => <AddressDialog {...firm} onClose={onClose} />}>
            Add an address
          </DialogButton>
        )}
      </Row>
    )),
  ];
  return (
    rows.length > 0 && (
      <Fold title={`${countOf(rows.length, 'firm')} cannot be invoiced`} open={rows.length <= 3}>
        <div className="stack">
          <Rows first={FIRST_SHOWN}>{rows}</Rows>
        </div>
      </Fold>
    )
  );
}

export function InvoiceRow({ invoice }: { invoice: DuesInvoice }): ReactElement {
  const { account, key, number, buyer, emails, paysUntil, owed, remindedOn, failure } = invoice;
  const hasMoved = owed > 0 && !invoice.isBuyerCorrected && emails.length > 0 && `${emails}` !== `${buyer.emails}`;
  const lines = [
    `${number}, until ${formatDate(paysUntil)}${remindedOn ? `. Reminded on ${formatDate(remindedOn)}` : ''}`,
    buyer.emails.join(', '),
    hasMoved && `Its address is now ${emails.join(', ')}.`,
    failure?.reason,
    owed <= 0 && 'The firm does not have this date. Home says why, unless the renewal was undone.',
  ];
  const resend = (onClose: () => void): ReactElement => (
    <AddressDialog
      {...invoice}
      buyer={{ ...buyer, emails }}
      suggested={invoice.isBuyerCorrected && buyer.emails}
      onClose={onClose}
    />
  );
  return (
    <Row to={accountPath(account)} title={buyer.name} detail={lines.filter(Boolean).join('\n')}>
      {!key && <Badge>Member not found</Badge>}
      {failure && <Badge tone="bad">{failure.isPossiblySent ? 'Possibly sent' : 'Bounced'}</Badge>}
      {owed > 0 ? <Badge tone="attention">Owes {formatCents(owed)}</Badge> : <Badge tone="good">Paid</Badge>}
      {owed > 0 && <PaymentButton account={account} />}
      {key && (failure || hasMoved) && <DialogButton dialog={resend}>Send again</DialogButton>}
    </Row>
  );
}
