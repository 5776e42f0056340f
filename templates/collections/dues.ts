// The dues and their reminders, in the settings. Neither is published.
import * as z from 'zod';
import { readAmount } from '../../runtime/shared/billing/read-amount.ts';
import type { Finding } from '../kit/collection.ts';
import { flag } from '../kit/flags.ts';
import { readAs, refuse } from '../kit/reading.ts';
import { taxNames, unknownTaxes } from './billing.ts';
import { type Field, oneOf, typedAs, wholeNumber } from './fields/basic.ts';
import { MEMBER_CATEGORIES, members } from './members.ts';

function cents(): Field<number> {
  return typedAs('number').transform((typed, context) => {
    const { cents, problem = '' } = readAmount(typed);
    return cents ?? refuse(context, 'This amount cannot be read.', problem);
  });
}

const rate = z.object({
  category: oneOf(MEMBER_CATEGORIES, members.groupLabels).describe('The members who pay this.'),
  amount: cents().describe('For a year, in dollars before tax, such as 650.'),
  tax: taxNames(),
  sample: flag().describe('The amount is made up. This stops a launch.'),
});

export const dues = z
  .array(rate)
  .default([])
  .superRefine((rates, context) => {
    for (const [index, { category }] of rates.entries()) {
      if (rates.findIndex((other) => other.category === category) === index) continue;
      refuse(context, 'This category has dues already.', 'Give each category one amount.', [index, 'category']);
    }
  })
  .meta({ itemLabel: 'Category', identity: ['category'] })
  .describe('What Renewals invoices. A category that is left out is not invoiced.');

const daysAfter = wholeNumber().superRefine((days, context) => {
  if (days < 1 || days > 365) refuse(context, 'This must be from 1 to 365 days.', 'Type days such as: 21, 45');
});

export const reminders = readAs({ as: 'words' }, z.array(daysAfter))
  .default([])
  .describe('How many days after its invoice a firm that still owes is reminded, such as: 21, 45');

type Dues = z.output<typeof dues>;

export function checkDues(rates: Dues, billing: Parameters<typeof unknownTaxes>[0]): Finding[] {
  return rates.flatMap(({ tax }, index) => unknownTaxes(billing, tax, `membership.dues.${index}.tax`));
}

export function duesBeforeLaunch(rates: Dues): Finding[] {
  const fault = {
    message: 'These dues are a sample.',
    hint: 'Type the real amount, and delete "sample: true".',
    formHint: 'Type the real amount, and untick this.',
  };
  return rates.flatMap(({ sample }, index) => (sample ? { field: `membership.dues.${index}.sample`, ...fault } : []));
}
