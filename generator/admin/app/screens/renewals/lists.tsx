import { type ReactElement, type ReactNode, useState } from 'react';
import { formatCents } from '../../../../../runtime/shared/billing/money.ts';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import { formatDate } from '../../../../../runtime/shared/text/dates.ts';
import type { DueFirm, DuesInvoice, Renewals } from '../../../api/renewals.ts';
import { PaymentButton } from '../../accounts/PaymentButton.tsx';
import { accountPath, editPath } from '../../frame/paths.ts';
import { Button } from '../../ui/Button.tsx';
import { ChevronRight } from '../../ui/icons.ts';
import { Badge, Row, Rows } from '../../ui/Rows.tsx';
import { Empty } from '../../ui/Screen.tsx';
import { AddressDialog } from './AddressDialog.tsx';

const PAGE = 100;

/** Thousands of rows at once would make a phone slow to tick one. */
export function SomeRows<Item>({
  items,
  children,
}: {
  items: Item[];
  children: (item: Item) => ReactNode;
}): ReactElement {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <Rows>{items.slice(0, shown).map(children)}</Rows>
      {items.length > shown && (
        <div>
          <Button onPress={() => setShown(shown * 3)}>
            Show more of the other {countOf(items.length - shown, 'firm')}
          </Button>
        </div>
      )}
    </>
  );
}

export function Obstacles({ firms, broken }: { firms: DueFirm[] } & Pick<Renewals, 'broken'>): ReactNode {
  const [editing, setEditing] = useState<DueFirm>();
  const rows = [
    ...broken.map(({ key, title }) => <Row key={key} to={editPath(key)} title={title} detail="It needs mending." />),
    ...firms.map((firm) => (
      <Row key={firm.key} to={editPath(firm.key)} title={firm.buyer.name} detail={firm.obstacle}>
        {firm.buyer.emails.length === 0 && <Button onPress={() => setEditing(firm)}>Add an address</Button>}
      </Row>
    )),
  ];
  return (
    rows.length > 0 && (
      <details className="fold" open={rows.length <= 3}>
        <summary>
          <ChevronRight />
          {countOf(rows.length, 'firm')} cannot be invoiced
        </summary>
        <div className="stack">
          <SomeRows items={rows}>{(row) => row}</SomeRows>
        </div>
        {editing && <AddressDialog {...editing} onClose={() => setEditing(undefined)} />}
      </details>
    )
  );
}

function InvoiceRow({ invoice, onResend }: { invoice: DuesInvoice; onResend: () => void }): ReactElement {
  const { account, key, number, buyer, emails, paysUntil, owed, remindedOn, failure } = invoice;
  const hasMoved = owed > 0 && !invoice.isBuyerCorrected && emails.length > 0 && `${emails}` !== `${buyer.emails}`;
  const lines = [
    `${number}, until ${formatDate(paysUntil)}${remindedOn ? `. Reminded on ${formatDate(remindedOn)}` : ''}`,
    buyer.emails.join(', '),
    hasMoved && `Its address is now ${emails.join(', ')}.`,
    failure?.reason,
    owed <= 0 && 'The firm does not have this date. Home says why, unless the renewal was undone.',
  ];
  return (
    <Row to={accountPath(account)} title={buyer.name} detail={lines.filter(Boolean).join('\n')}>
      {!key && <Badge>Member not found</Badge>}
      {failure && <Badge tone="bad">{failure.isPossiblySent ? 'Possibly sent' : 'Bounced'}</Badge>}
      {owed > 0 ? <Badge tone="attention">Owes {formatCents(owed)}</Badge> : <Badge tone="good">Paid</Badge>}
      {owed > 0 && <PaymentButton account={account} />}
      {key && (failure || hasMoved) && <Button onPress={onResend}>Send again</Button>}
    </Row>
  );
}

export function Invoiced({ invoices }: { invoices: DuesInvoice[] }): ReactElement {
  const [open, setOpen] = useState<DuesInvoice>();
  if (invoices.length === 0) return <Empty>No invoice for dues is waiting to be paid.</Empty>;
  return (
    <>
      <SomeRows items={invoices}>
        {(invoice) => <InvoiceRow key={invoice.account} invoice={invoice} onResend={() => setOpen(invoice)} />}
      </SomeRows>
      {open && (
        <AddressDialog
          {...open}
          buyer={{ ...open.buyer, emails: open.emails }}
          suggested={open.isBuyerCorrected && open.buyer.emails}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
