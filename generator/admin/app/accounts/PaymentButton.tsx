import { type ReactElement, useState } from 'react';
import { owedOn, type Payment } from '../../../../runtime/shared/billing/accounts.ts';
import { formatCents } from '../../../../runtime/shared/billing/money.ts';
import { readAmount } from '../../../../runtime/shared/billing/read-amount.ts';
import { uuidFrom } from '../../../../runtime/shared/forms/uuid.ts';
import { formatDate } from '../../../../runtime/shared/text/dates.ts';
import { LONGEST_REFERENCE, type Statement } from '../../api/accounts.ts';
import { call, refresh } from '../client/call.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Dialog.tsx';
import { TextField, Tick } from '../ui/Field.tsx';
import { toast } from '../ui/toasts.tsx';
import { useAction } from '../ui/use-action.ts';
import { balanceText } from './Balance.tsx';
import { standingPayments } from './entries.ts';
import './accounts.css';

interface DialogProps extends Statement {
  type: Payment['type'];
  onClose: () => void;
}

function PaymentDialog({ type, account, entries, today, onClose }: DialogProps): ReactElement {
  const owed = owedOn(account);
  const usual = Math.max(type === 'payment' ? owed : -owed, 0);
  const [id] = useState(() => uuidFrom(crypto.getRandomValues(new Uint8Array(16))));
  const [amount, setAmount] = useState(usual > 0 ? formatCents(usual) : '');
  const [date, setDate] = useState(today);
  const [reference, setReference] = useState('');
  const [agreedExcess, setAgreedExcess] = useState<number>();
  const { cents, problem } = readAmount(amount);
  const excess = type === 'payment' && cents !== undefined ? cents - usual : 0;
  const isOverpayment = agreedExcess === excess;

  async function record(): Promise<void> {
    if (cents === undefined) throw new Error(problem);
    const payment = { id, type, account: account.id, amount, date, reference, owed, isOverpayment };
    toast(`Recorded ${formatCents(cents)}. ${balanceText(await call('POST /api/account/payment', payment))}`);
  }

  return (
    <Confirm
      title={`Record a ${type}`}
      action={cents ? `Record ${formatCents(cents)}` : 'Record'}
      onConfirm={record}
      onClose={onClose}
    >
      <p className="account-words">
        <strong>{account.buyer.name}</strong>, {account.title}. {balanceText(account)}
        {standingPayments(entries).map((earlier) => (
          <span key={earlier.id} className="field-hint">
            {earlier.type === 'payment' ? 'Paid' : 'Refunded'} {formatCents(earlier.cents)} on{' '}
            {formatDate(earlier.date)}
            {earlier.reference && `: ${earlier.reference}`}
          </span>
        ))}
      </p>
      <TextField
        label="Amount"
        inputMode="decimal"
        autoComplete="off"
        autoFocus
        required
        value={amount}
        onFocus={({ target }) => target.select()}
        onChange={setAmount}
      />
      {excess > 0 && (
        <Tick
          label={`They paid ${formatCents(excess)} too much`}
          help="Tick this if so. It then shows as due back, until you record a refund."
          required
          checked={isOverpayment}
          onChange={({ target }) => setAgreedExcess(target.checked ? excess : undefined)}
        />
      )}
      <TextField
        label="Reference"
        help="Such as a cheque’s number. It is printed on the receipt."
        optional
        autoComplete="off"
        maxLength={LONGEST_REFERENCE}
        value={reference}
        onChange={setReference}
      />
      <TextField label="Date" type="date" required max={today} value={date} onChange={setDate} />
    </Confirm>
  );
}

interface ButtonProps {
  /** Its id. */
  account: string;
  type?: Payment['type'];
  tone?: 'primary' | 'secondary';
}

/** For any screen. It reads the account when pressed, so that the dialog shows what a colleague has just recorded. */
export function PaymentButton({ account, type = 'payment', tone = 'secondary' }: ButtonProps): ReactElement {
  const [statement, setStatement] = useState<Statement>();
  const open = useAction(() =>
    call('GET /api/account', { id: account }).then(setStatement, ({ message }: Error) => toast(message)),
  );
  function close(): void {
    setStatement(undefined);
    refresh();
  }
  return (
    <>
      <Button tone={tone} isPending={open.isPending} onPress={() => open.run()}>
        Record a {type}
      </Button>
      {statement && <PaymentDialog {...statement} type={type} onClose={close} />}
    </>
  );
}
