// The bookkeeper's file: a row for each entry, signed so that each column adds up.
import { changeInOwed, ENTRY_NAMES, type Entry } from '../../shared/billing/accounts.ts';
import type { Tax } from '../../shared/billing/money.ts';
import { csvText } from './export.ts';

/** In cents. Nothing, where the column is not about that entry. */
interface Column {
  heading: string;
  centsOf(entry: Entry): number | undefined;
}

const headingOf = ({ name, rate }: Tax): string => `${name} ${rate}%`;
const signOf = (entry: Entry): number => (entry.type === 'credit' ? -1 : 1);

const SUBTOTAL: Column = {
  heading: 'Before tax',
  centsOf: (entry) => ('totals' in entry ? signOf(entry) * entry.totals.subtotal : undefined),
};
const INVOICED: Column = {
  heading: 'Invoiced',
  centsOf: (entry) => ('totals' in entry ? changeInOwed(entry) : undefined),
};
const RECEIVED: Column = {
  heading: 'Received',
  centsOf: (entry) => ('totals' in entry ? undefined : -changeInOwed(entry)),
};

function taxColumns(entries: Entry[]): Column[] {
  const headings = entries.flatMap((entry) => ('totals' in entry ? entry.totals.taxes.map(headingOf) : []));
  return [...new Set(headings)].sort().map((heading) => ({
    heading,
    centsOf(entry) {
      const tax = 'totals' in entry ? entry.totals.taxes.find((each) => headingOf(each) === heading) : undefined;
      return tax && signOf(entry) * tax.cents;
    },
  }));
}

function refersTo(entry: Entry): string | undefined {
  if (entry.type === 'invoice') return entry.replaces;
  if (entry.type === 'credit') return entry.cancels;
  return entry.type === 'reversal' ? entry.reverses.number : entry.invoice;
}

/** The sums of the file's columns. */
export function bookkeepingTotals(entries: Entry[]): {
  subtotal: number;
  taxes: { heading: string; cents: number }[];
  invoiced: number;
  received: number;
} {
  const sum = ({ centsOf }: Column): number => entries.reduce((total, entry) => total + (centsOf(entry) ?? 0), 0);
  const taxes = taxColumns(entries).map((column) => ({ heading: column.heading, cents: sum(column) }));
  return { subtotal: sum(SUBTOTAL), taxes, invoiced: sum(INVOICED), received: sum(RECEIVED) };
}

/** It has no row of totals, which a sum or an import would count as an entry. */
export function bookkeepingCsv(entries: Entry[]): string {
  const amounts = [SUBTOTAL, ...taxColumns(entries), INVOICED, RECEIVED];
  const inOrder = entries.toSorted((a, b) => a.date.localeCompare(b.date) || a.at - b.at);
  const rows = inOrder.map((entry) => [
    entry.date,
    ENTRY_NAMES[entry.type],
    entry.number,
    refersTo(entry) ?? '',
    entry.buyer.name,
    entry.title,
    ...amounts
      .map(({ centsOf }) => centsOf(entry))
      .map((cents) => (cents === undefined ? '' : (cents / 100).toFixed(2))),
    entry.type === 'invoice' ? entry.terms.dueDate : '',
    'reference' in entry ? entry.reference : '',
  ]);
  const headings = amounts.map(({ heading }) => heading);
  return csvText([['Date', 'Type', 'Number', 'Refers to', 'Buyer', 'For', ...headings, 'Due', 'Reference'], ...rows]);
}
