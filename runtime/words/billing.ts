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
};

export const billingWords = { en, fr };
