import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'wouter';
import {
  type Account,
  ENTRY_NAMES,
  type Entry,
  owedOn,
  type Payment,
} from '../../../../../runtime/shared/billing/accounts.ts';
import { formatCents, totalsOf } from '../../../../../runtime/shared/billing/money.ts';
import { formatDate } from '../../../../../runtime/shared/text/dates.ts';
import type { Statement } from '../../../api/accounts.ts';
import { Balance, balanceText } from '../../accounts/Balance.tsx';
import { standingPayments } from '../../accounts/entries.ts';
import { PaymentButton } from '../../accounts/PaymentButton.tsx';
import { call, refresh, useQuery, withQuery } from '../../client/call.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Dialog.tsx';
import { Download, Pencil, Undo2 } from '../../ui/icons.ts';
import { Loaded, Notice } from '../../ui/Notice.tsx';
import { Badge, Row, Rows } from '../../ui/Rows.tsx';
import { Screen, Section } from '../../ui/Screen.tsx';
import { toast } from '../../ui/toasts.tsx';
import { BuyerDialog } from './BuyerDialog.tsx';
import { TO_ACCOUNTS } from './paths.ts';
import '../../accounts/accounts.css';

/** A question before an act. Its words are fixed when it is asked, whatever becomes of the account meanwhile. */
interface Question {
  title: string;
  text: string;
  action: string;
  act: () => Promise<Account>;
}

function aboutReversing({ id, type, number, cents }: Payment): Question {
  return {
    title: `Reverse this ${type}?`,
    text: `This is for a mistake or a returned cheque. ${number}, for ${formatCents(cents)}, stays on record with a reversal dated today, and the buyer is told.`,
    action: 'Reverse it',
    act: () => call('POST /api/account/reverse', { payment: id }),
  };
}

function aboutCancelling({ paid, about }: Account, invoice: string): Question {
  const stays = 'submission' in about ? 'The booking keeps its places.' : 'The member’s date does not move forward.';
  const refund = paid > 0 ? ` The ${formatCents(paid)} that was paid is then due back.` : '';
  return {
    title: `Cancel ${invoice}?`,
    text: `The buyer gets a credit note for all of it. ${stays}${refund}`,
    action: 'Issue a credit note',
    act: () => call('POST /api/account/cancel-invoice', { invoice }),
  };
}

function aboutInvoicing({ id, lines }: Account): Question {
  return {
    title: 'Invoice this again?',
    text: `The buyer gets a new invoice for ${formatCents(totalsOf(lines).total)}, at the same prices.`,
    action: 'Issue the invoice',
    act: () => call('POST /api/account/invoice-again', { id }),
  };
}

function detailOf(entry: Entry): string {
  const details = [
    formatDate(entry.date),
    entry.type === 'invoice' && `due ${formatDate(entry.terms.dueDate)}`,
    entry.type === 'credit' && `cancels ${entry.cancels}`,
    entry.type === 'reversal' && `reverses ${entry.reverses.number}`,
    'reference' in entry && entry.reference,
    'reference' in entry && entry.by && `recorded by ${entry.by}`,
  ];
  return details.filter(Boolean).join(' · ');
}

function Entries({ account, entries, ask }: Statement & { ask: (question: Question) => void }): ReactElement {
  const standing = standingPayments(entries);
  return (
    <Rows>
      {entries.map((entry) => {
        const { id, type, number, cents } = entry;
        const payment = standing.find((each) => each.id === id);
        return (
          <Row key={id} title={`${ENTRY_NAMES[type]} ${number}, ${formatCents(cents)}`} detail={detailOf(entry)}>
            {type === 'invoice' && number !== account.invoice && <Badge>Credited</Badge>}
            {(type === 'payment' || type === 'refund') && !payment && <Badge>Reversed</Badge>}
            {number === account.invoice && (
              <Button tone="quiet" onPress={() => ask(aboutCancelling(account, number))}>
                Cancel the invoice
              </Button>
            )}
            {payment && (
              <Button tone="quiet" icon={Undo2} onPress={() => ask(aboutReversing(payment))}>
                Reverse
              </Button>
            )}
            <a
              className="button button-quiet"
              href={withQuery('/api/paper', { id })}
              aria-label={`PDF of ${number}`}
              download
            >
              <Download />
              PDF
            </a>
          </Row>
        );
      })}
    </Rows>
  );
}

function OneAccount(statement: Statement): ReactElement {
  const { account, unprintable, today } = statement;
  const { id, buyer, title, invoice, lines } = account;
  const owed = owedOn(account);
  const [open, setOpen] = useState<Question | 'buyer'>();
  function close(): void {
    setOpen(undefined);
    refresh();
  }

  return (
    <Screen title={buyer.name} lead={title} back={TO_ACCOUNTS}>
      <div className="cluster">
        <Balance account={account} today={today} />
        {owed < 0 && <PaymentButton account={id} type="refund" tone="primary" />}
        <PaymentButton account={id} tone={owed > 0 ? 'primary' : 'secondary'} />
      </div>
      {unprintable.length > 0 && (
        <Notice tone="warning" title={`${invoice} shows these characters by their codes: ${unprintable.join(', ')}`}>
          If they are in the buyer’s name or address, correct that to send a new invoice.
        </Notice>
      )}
      <Section
        title="Invoices and payments"
        actions={
          !invoice &&
          totalsOf(lines).total > 0 && <Button onPress={() => setOpen(aboutInvoicing(account))}>Invoice again</Button>
        }
      >
        <Entries {...statement} ask={setOpen} />
      </Section>
      <Section
        title="Buyer"
        actions={
          <Button icon={Pencil} onPress={() => setOpen('buyer')}>
            Correct
          </Button>
        }
      >
        <p className="card account-buyer">
          {[buyer.name, ...buyer.address, buyer.emails.join(', ') || 'No e-mail address, so nothing is mailed.'].join(
            '\n',
          )}
        </p>
      </Section>
      {open === 'buyer' && <BuyerDialog account={account} onClose={close} />}
      {typeof open === 'object' && (
        <Confirm
          title={open.title}
          action={open.action}
          dismiss="Leave it"
          onConfirm={async () => toast(balanceText(await open.act()))}
          onClose={close}
        >
          <p>{open.text}</p>
        </Confirm>
      )}
    </Screen>
  );
}

export function AccountScreen(): ReactElement {
  const id = useSearchParams()[0].get('id') ?? '';
  const query = useQuery('GET /api/account', { id });
  return (
    <div className="account-words">
      {query.data ? (
        <OneAccount {...query.data} />
      ) : (
        <Screen title="Account" back={TO_ACCOUNTS}>
          <Loaded query={query}>{() => null}</Loaded>
        </Screen>
      )}
    </div>
  );
}
