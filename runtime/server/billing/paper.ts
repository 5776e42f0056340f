// A ledger entry in its buyer's words. It is made from the entry alone, so a later change of settings cannot alter it.
import type { CreditNote, Entry, Invoice, Payment, Reversal } from '../../shared/billing/accounts.ts';
import { formatCents, type Tax } from '../../shared/billing/money.ts';
import { formatDate } from '../../shared/text/dates.ts';
import { formatNumber, type Language, wordsIn } from '../../shared/text/language.ts';
import { billingWords } from '../../words/billing.ts';
import { paperWords } from '../../words/billing-paper.ts';
import { taxWords } from '../../words/tax.ts';

export interface Labelled {
  label: string;
  value: string;
}

export interface Paper {
  /** Such as "Invoice". */
  kind: string;
  number: string;
  title: string;
  supplier: { name: string; details: string[] };
  buyer: { label: string; name: string; address: string[] };
  facts: Labelled[];
  /** Of the description, then of each figure. */
  headings: string[];
  rows: { description: string; detail?: string | undefined; figures: string[] }[];
  /** What leads up to the total. */
  sums: Labelled[];
  total: Labelled;
  /** Where the account stood afterwards, unless the total says it. */
  balance: Labelled[];
  notesHeading?: string;
  notes: string[];
}

type Body = Omit<Paper, 'kind' | 'number' | 'title' | 'supplier' | 'buyer'>;

function sum(label: string, cents: number, language: Language): Labelled {
  return { label, value: formatCents(cents, language) };
}

function balanceOf({ owed, buyer: { language } }: Entry): Labelled {
  const words = wordsIn(language, paperWords);
  return sum(owed < 0 ? words.refundDue : words.balance, Math.abs(owed), language);
}

function given(facts: [label: string, value: string | undefined][]): Labelled[] {
  return facts.flatMap(([label, value]) => (value ? { label, value } : []));
}

function itemized({
  lines,
  totals,
  buyer: { language },
}: Invoice | CreditNote): Pick<Body, 'headings' | 'rows' | 'sums'> {
  const words = wordsIn(language, paperWords);
  const money = (cents: number): string => formatCents(cents, language);
  const nameOf = ({ name }: Tax): string => wordsIn(language, taxWords).tax(name);
  const isTaxedAlike = totals.taxes.every(({ base }) => base === totals.subtotal);
  const taxes = totals.taxes.map((tax) => {
    const label = words.taxAt(nameOf(tax), formatNumber(language, tax.rate));
    return sum(isTaxedAlike ? label : words.taxOn(label, money(tax.base)), tax.cents, language);
  });
  return {
    headings: [words.description, words.quantity, words.price, words.amount],
    rows: lines.map(({ description, quantity, cents, taxes }) => ({
      description,
      detail: isTaxedAlike ? undefined : taxes.map(nameOf).join(', ') || words.noTax,
      figures: [formatNumber(language, quantity), money(cents), money(quantity * cents)],
    })),
    sums: taxes.length > 0 ? [sum(words.subtotal, totals.subtotal, language), ...taxes] : [],
  };
}

function invoiceBody(invoice: Invoice): Body {
  const { number, cents, owed, terms, replaces, buyer } = invoice;
  const words = wordsIn(buyer.language, paperWords);
  const link = terms.paymentLink ? [words.payOnline(terms.paymentLink)] : [];
  return {
    ...itemized(invoice),
    facts: given([
      [words.dueDate, formatDate(terms.dueDate, buyer.language)],
      [words.replaces, replaces],
    ]),
    total: sum(words.total, cents, buyer.language),
    balance: owed === cents ? [] : [sum(words.alreadyPaid, cents - owed, buyer.language), balanceOf(invoice)],
    ...(owed > 0
      ? { notesHeading: words.howToPay, notes: [terms.howToPay, ...link, words.quoteNumber(number)] }
      : { notes: [words.nothingToPay] }),
  };
}

function creditBody(credit: CreditNote): Body {
  const { cents, cancels, replacedBy, buyer } = credit;
  const words = wordsIn(buyer.language, paperWords);
  return {
    ...itemized(credit),
    facts: given([[words.invoice, cancels]]),
    total: sum(words.totalCredited, cents, buyer.language),
    // Between a credit note and its new invoice, a paid account would seem to be due a refund.
    balance: replacedBy ? [] : [balanceOf(credit)],
    notes: [words.cancels(cancels), ...(replacedBy ? [words.replacedBy(replacedBy)] : [])],
  };
}

function paymentBody(entry: Payment | Reversal): Body {
  const { language } = entry.buyer;
  const words = wordsIn(language, paperWords);
  const [description, ...notes] =
    entry.type === 'reversal'
      ? [
          words.reversal(entry.reverses.number, formatDate(entry.reverses.date, language)),
          words.reversed(entry.reverses.number),
        ]
      : [words[entry.type], ...(entry.type === 'payment' ? [words.thanks] : [])];
  const detail = entry.reference && words.labelled(words.reference, entry.reference);
  return {
    facts: given([[words.invoice, entry.invoice]]),
    headings: [words.description, words.amount],
    rows: [{ description, detail, figures: [formatCents(entry.cents, language)] }],
    sums: [],
    total: sum(words.total, entry.cents, language),
    balance: [balanceOf(entry)],
    notes,
  };
}

const BUYER_LABELS = {
  invoice: 'billedTo',
  credit: 'issuedTo',
  payment: 'receivedFrom',
  refund: 'paidTo',
  reversal: 'issuedTo',
} as const;

export function paperOf(entry: Entry): Paper {
  const { type, number, title, supplier, buyer } = entry;
  const words = wordsIn(buyer.language, paperWords);
  const body = type === 'invoice' ? invoiceBody(entry) : type === 'credit' ? creditBody(entry) : paymentBody(entry);
  const taxNumber = supplier.taxNumber ? [words.taxNumber(supplier.taxNumber)] : [];
  return {
    ...body,
    kind: wordsIn(buyer.language, billingWords).entry[type],
    number,
    title,
    supplier: {
      name: supplier.name,
      details: [...supplier.address, supplier.phone, supplier.email, ...taxNumber].filter(Boolean),
    },
    buyer: { label: words[BUYER_LABELS[type]], name: buyer.name, address: buyer.address },
    facts: [{ label: words.date, value: formatDate(entry.date, buyer.language) }, ...body.facts],
  };
}
