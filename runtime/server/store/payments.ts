// What an owner does to an account. Each is a whole transaction, and doing it again changes nothing.
import { isDeepStrictEqual } from 'node:util';
import { type Account, type Buyer, owedOn, type Payment } from '../../shared/billing/accounts.ts';
import { formatCents } from '../../shared/billing/money.ts';
import { addDays } from '../../shared/text/dates.ts';
import { ACCOUNTS, ENTRIES } from './accounts.ts';
import type { Reader, Work } from './documents.ts';
import { LedgerRefusal, openLedger } from './ledger.ts';

export interface NewPayment extends Pick<Payment, 'id' | 'account' | 'date' | 'cents' | 'reference' | 'by'> {
  type?: Payment['type'];
  /** What the owner saw as owed. If it has changed, somebody else may have recorded the same cheque. */
  owed?: number;
  /** The owner has agreed that it is more than is owed. */
  isOverpayment?: boolean | undefined;
}

async function existing(read: Reader, id: string): Promise<Account> {
  const account = await read.get(ACCOUNTS, id);
  if (!account) throw new LedgerRefusal('There is no such account.');
  return account;
}

export function recordPayment(payment: NewPayment, now: number): Work<Account> {
  const { id, type = 'payment', date, cents, reference, by } = payment;
  return async (read, write) => {
    const account = await existing(read, payment.account);
    const earlier = await read.get(ENTRIES, id);
    if (earlier) {
      const sent = { ...earlier, account: account.id, type, date, cents, reference };
      if (isDeepStrictEqual(earlier, sent)) return account;
      throw new LedgerRefusal(
        `Your first try was recorded, as ${earlier.number} for ${formatCents(earlier.cents)}. If it is wrong, reverse it.`,
      );
    }

    const ledger = openLedger(read, write, now);
    const owed = owedOn(account);
    if (!Number.isSafeInteger(cents) || cents <= 0) throw new LedgerRefusal('The amount must be more than nothing.');
    if (date > ledger.today) throw new LedgerRefusal('That date is still to come. Record it once the money has moved.');
    if (date < addDays(account.since, -365)) {
      throw new LedgerRefusal('That date is more than a year before the first invoice. Check its year.');
    }
    if ((payment.owed ?? owed) !== owed) {
      throw new LedgerRefusal('This account has just changed, so nothing was recorded. Check its entries first.');
    }
    if (type === 'refund' && cents > -owed) {
      throw new LedgerRefusal(`That is more than the ${formatCents(Math.max(-owed, 0))} that is due back.`);
    }
    if (type === 'payment' && cents > owed && !payment.isOverpayment) {
      throw new LedgerRefusal(`That is more than the ${formatCents(Math.max(owed, 0))} that is owed.`);
    }
    return ledger.enter(account, { id, type, date, cents, reference, by, invoice: account.invoice });
  };
}

/** It is dated today, so that a period already given to the bookkeeper stays as it was. */
export function reversePayment(id: string, now: number, by?: string): Work<Account> {
  return async (read, write) => {
    const payment = await read.get(ENTRIES, id);
    if (payment?.type !== 'payment' && payment?.type !== 'refund') throw new LedgerRefusal('There is no such payment.');
    const account = await existing(read, payment.account);
    const reversal = `${id}-reversal`;
    if (await read.get(ENTRIES, reversal)) return account;

    const { number, type, date, cents, reference } = payment;
    if (type === 'payment' && cents > account.paid) {
      throw new LedgerRefusal('Some of this payment has been refunded. Reverse the refund first.');
    }
    const ledger = openLedger(read, write, now);
    const entry = { id: reversal, date: ledger.today, cents, reference, by, invoice: account.invoice };
    return ledger.enter(account, { ...entry, type: 'reversal', reverses: { id, number, type, date } });
  };
}

/** Another name, address or language takes a credit note and a new invoice. E-mail addresses alone do not. */
export function correctBuyer(id: string, was: Buyer, buyer: Buyer, now: number): Work<Account> {
  return async (read, write) => {
    const account = await existing(read, id);
    if (isDeepStrictEqual(account.buyer, buyer)) return account;
    if (!isDeepStrictEqual(account.buyer, was)) {
      throw new LedgerRefusal('The buyer has just been changed by somebody else. Close this, and check it first.');
    }
    const corrected: Account = { ...account, buyer, isBuyerCorrected: true };
    if (account.invoice && !isDeepStrictEqual({ ...account.buyer, emails: buyer.emails }, buyer)) {
      return openLedger(read, write, now).reissue(corrected);
    }
    write.put(ACCOUNTS, corrected);
    return corrected;
  };
}

/** By its number, so that a late second click cannot cancel the invoice that replaced it. */
export function cancelInvoice(number: string, now: number): Work<Account> {
  return async (read, write) => {
    const invoice = await read.get(ENTRIES, number);
    if (invoice?.type !== 'invoice') throw new LedgerRefusal('There is no such invoice.');
    const account = await existing(read, invoice.account);
    if (!account.invoice) return account;
    if (account.invoice !== number) throw new LedgerRefusal(`${number} has been replaced by ${account.invoice}.`);
    return openLedger(read, write, now).reissue(account, false);
  };
}

/** Undoes `cancelInvoice`, under a new number. */
export function invoiceAgain(id: string, now: number): Work<Account> {
  return async (read, write) => {
    const account = await existing(read, id);
    return account.invoice ? account : openLedger(read, write, now).reissue(account);
  };
}
