import type { Entry } from '../shared/billing/accounts.ts';

const en = {
  entry: {
    invoice: 'Invoice',
    credit: 'Credit note',
    payment: 'Receipt',
    refund: 'Refund',
    reversal: 'Reversal',
  } satisfies Record<Entry['type'], string>,
};

const fr: typeof en = {
  entry: {
    invoice: 'Facture',
    credit: 'Note de crédit',
    payment: 'Reçu',
    refund: 'Remboursement',
    reversal: 'Annulation',
  },
};

export const billingWords = { en, fr };
