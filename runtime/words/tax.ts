// Settings name a tax once, in English.
const en = { tax: (name: string): string => name };

const fr: typeof en = {
  tax: (name) => new Map(Object.entries({ HST: 'TVH', GST: 'TPS', QST: 'TVQ', PST: 'TVP' })).get(name) ?? name,
};

export const taxWords = { en, fr };
