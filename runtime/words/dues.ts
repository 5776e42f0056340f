// A firm's dues: on its invoice, in a reminder, and on its own page. No browser loads these.
const en = {
  title: (day: string) => `Membership until ${day}`,
  line: (category: string, day: string) => `Membership dues (${category}), until ${day}`,

  reminderSubject: (invoice: string, association: string) => `Reminder: invoice ${invoice} (${association})`,
  reminder: (firm: string, invoice: string, owed: string) =>
    `This is a reminder that ${firm} has ${owed} left to pay on invoice ${invoice}, which is attached.`,
  isDue: (day: string) => `It is due by ${day}.`,
  wasDue: (day: string) => `It was due by ${day}.`,
  alreadyPaid: 'If you have just paid, thank you, and please ignore this message.',

  invoices: 'Invoices and receipts',
  owed: (amount: string, day: string) => `${amount} to pay by ${day}`,
  dueBack: (amount: string) => `${amount} is due back to you`,
  paid: 'Paid in full',
  cancelled: 'Cancelled',
  noSuchPaper: 'Your firm has no such document.',
};

const fr: typeof en = {
  title: (day) => `Adhésion jusqu’au ${day}`,
  line: (category, day) => `Cotisation (${category}), jusqu’au ${day}`,

  reminderSubject: (invoice, association) => `Rappel\u00a0: facture ${invoice} (${association})`,
  reminder: (firm, invoice, owed) =>
    `Nous vous rappelons qu’il reste ${owed} à payer sur la facture ${invoice}, ci-jointe, établie au nom de ${firm}.`,
  isDue: (day) => `Elle est payable au plus tard le ${day}.`,
  wasDue: (day) => `Elle était payable au plus tard le ${day}.`,
  alreadyPaid:
    'Si vous venez de la régler, nous vous en remercions et vous prions de ne pas tenir compte de ce message.',

  invoices: 'Factures et reçus',
  owed: (amount, day) => `${amount} à payer au plus tard le ${day}`,
  dueBack: (amount) => `Nous vous devons ${amount}`,
  paid: 'Payée en entier',
  cancelled: 'Annulée',
  noSuchPaper: 'Ce document ne figure pas au dossier de votre entreprise.',
};

export const duesWords = { en, fr };
