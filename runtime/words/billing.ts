import type { Entry } from '../shared/billing/accounts.ts';

const en = {
  entry: {
    invoice: 'Invoice',
    credit: 'Credit note',
    payment: 'Receipt',
    refund: 'Refund',
    reversal: 'Reversal',
  } satisfies Record<Entry['type'], string>,
  /** Settings name a tax once, in English. */
  tax: (name: string): string => name,
  amount: (amount: string) => `Amount: ${amount}`,
  dueBy: (day: string) => `Due by ${day}`,
};

const FRENCH_TAXES = new Map(Object.entries({ HST: 'TVH', GST: 'TPS', QST: 'TVQ', PST: 'TVP' }));

const fr: typeof en = {
  entry: {
    invoice: 'Facture',
    credit: 'Note de crédit',
    payment: 'Reçu',
    refund: 'Remboursement',
    reversal: 'Annulation',
  },
  tax: (name) => FRENCH_TAXES.get(name) ?? name,
  amount: (amount) => `Montant\u00a0: ${amount}`,
  dueBy: (day) => `À payer au plus tard le ${day}`,
};

export const billingWords = { en, fr };
