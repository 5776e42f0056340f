// Money is whole cents. The browser shows the same totals that the server invoices.

export interface Tax {
  name: string;
  /** A percentage, with up to three decimals. */
  rate: number;
}

export interface Line {
  description: string;
  quantity: number;
  /** For one, before tax. */
  cents: number;
  taxes: Tax[];
}

export interface Totals {
  subtotal: number;
  /** Each with the sum that it is charged on, and what it comes to. */
  taxes: (Tax & { base: number; cents: number })[];
  total: number;
}

/** Each tax is rounded once, half up, in integers: 9.975 has no exact binary form. */
export function totalsOf(lines: readonly Pick<Line, 'quantity' | 'cents' | 'taxes'>[]): Totals {
  const taxes: Totals['taxes'] = [];
  let subtotal = 0;
  for (const line of lines) {
    const amount = line.quantity * line.cents;
    subtotal += amount;
    for (const { name, rate } of line.taxes) {
      let tax = taxes.find((each) => each.name === name && each.rate === rate);
      if (!tax) {
        tax = { name, rate, base: 0, cents: 0 };
        taxes.push(tax);
      }
      tax.base += amount;
      tax.cents = Math.floor((tax.base * Math.round(rate * 1000) + 50_000) / 100_000);
    }
  }
  return { subtotal, taxes, total: taxes.reduce((sum, { cents }) => sum + cents, subtotal) };
}

/** For an amount in content, which is in dollars. */
export function toCents(dollars: number): number {
  return Math.round(dollars * 100);
}

/** "$1,234.50", or "1 234,50 $". */
export function formatCents(cents: number, language: 'en' | 'fr' = 'en'): string {
  return (cents / 100).toLocaleString(`${language}-CA`, { style: 'currency', currency: 'CAD' });
}
