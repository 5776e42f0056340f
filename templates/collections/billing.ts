// The `billing` part of the settings, and the `tax` of a price or of dues.
import * as z from 'zod';
import type { Tax } from '../../runtime/shared/billing/money.ts';
import { squash } from '../../runtime/shared/text/fold.ts';
import type { Finding } from '../kit/collection.ts';
import { refuse } from '../kit/reading.ts';
import { didYouMean } from '../kit/suggest.ts';
import { type Field, text, verbatim, wholeNumber, words } from './fields/basic.ts';

function percentage(): Field<number> {
  return verbatim(20).transform((typed, context) => {
    const rate = /^(\d{1,2}(?:[.,]\d{1,3})?)\s*%?$/.exec(typed)?.[1]?.replace(',', '.');
    const hint = 'Type a percentage with up to three decimals, such as 13 or 9.975.';
    if (!rate) return refuse(context, `"${typed}" is not a tax rate.`, hint);
    if (Number(rate) === 0 || Number(rate) >= 1) return Number(rate);
    return refuse(context, `"${typed}" would be less than one percent.`, hint);
  });
}

const tax = z.object({
  name: verbatim(20).describe('Such as HST. In French, HST, GST, QST and PST are shown as TVH, TPS, TVQ and TVP.'),
  rate: percentage().describe('A percentage, such as 13 or 9.975.'),
});

export const billing = z
  .object({
    taxNumber: verbatim(80).optional().describe('Printed on each invoice. With two numbers, type both.'),
    taxes: z
      .array(tax)
      .default([])
      .meta({ itemLabel: 'Tax', identity: ['name'] })
      .describe('The taxes that a price or dues may name.'),
    dueDays: wholeNumber()
      .superRefine((days, context) => {
        if (days > 365) refuse(context, 'This is more than 365 days, the limit.', 'Type a number of days, such as 30.');
      })
      .prefault('30')
      .meta({ label: 'Days to pay' })
      .describe('How many days after its date an invoice is due.'),
    howToPay: text(600).describe('Printed on each invoice.'),
    lastNumbers: words()
      .meta({ label: 'Last numbers used', advanced: true })
      .describe('After restoring a backup: the last numbers that were sent, such as INV-00042, CN-00003, PAY-00017.'),
  })
  .superRefine(({ taxNumber, taxes, lastNumbers }, context) => {
    for (const typed of lastNumbers.filter((number) => !/^(INV|CN|PAY)-\d{1,9}$/.test(number))) {
      const hint = 'Type it as it was printed, such as INV-00042, CN-00003 or PAY-00017.';
      refuse(context, `"${typed}" is not the number of an invoice, credit note or receipt.`, hint, ['lastNumbers']);
    }
    if (taxes.length > 0 && !taxNumber) {
      refuse(context, 'An invoice with tax shows the tax number.', 'Type the association’s tax number.', ['taxNumber']);
    }
    for (const [index, { name }] of taxes.entries()) {
      if (taxes.findIndex((other) => squash(other.name) === squash(name)) === index) continue;
      refuse(context, `There are two taxes named "${name}".`, 'Give each its own name.', ['taxes', index, 'name']);
    }
  });

type BillingSettings = z.output<typeof billing> | undefined;

export function taxNames(): ReturnType<typeof words> {
  return words().describe(
    'A tax from the billing settings, such as HST, or two: GST, QST. With none, none is charged.',
  );
}

export function taxesNamed(settings: BillingSettings, names: readonly string[]): Tax[] {
  return (settings?.taxes ?? []).filter((tax) => names.some((name) => squash(name) === squash(tax.name)));
}

/** An error for each of `names` that the settings lack, since it would silently go uncharged. */
export function unknownTaxes(settings: BillingSettings, names: readonly string[], field: string): Finding[] {
  const known = (settings?.taxes ?? []).map(({ name }) => name);
  const otherwise = known.length > 0 ? `Type one of: ${known.join(', ')}. Or add` : 'Add';
  return names
    .filter((name) => taxesNamed(settings, [name]).length === 0)
    .map((name) => ({
      field,
      message: `The billing settings have no tax named "${name}".`,
      hint: didYouMean(name, known, `${otherwise} it to billing.taxes in site.yaml.`),
      formHint: didYouMean(name, known, `${otherwise} it under Billing, in Contact details and menus.`),
    }));
}

export function billingBeforeLaunch(settings: BillingSettings): Finding[] {
  if (!/0{9}|123456789/.test(settings?.taxNumber?.replace(/[\s-]/g, '') ?? '')) return [];
  const message = 'This tax number is a sample, and every invoice would show it.';
  return [{ field: 'billing.taxNumber', message, hint: 'Type the association’s own tax number.' }];
}
