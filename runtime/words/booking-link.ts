// The page that a booking's mailed link opens. No browser loads these.
const en = {
  title: 'Your booking',
  confirmed: (address: string) => `The booking of ${address} is confirmed.`,
  waiting: (address: string) =>
    `The booking of ${address} is on the waiting list. A smaller group keeps its turn, and may get places sooner.`,
  cancelled: (address: string) => `The booking of ${address} is cancelled.`,
  howToChange: 'To send somebody else, type over the name.',
  save: 'Save changes',
  unsaved: 'Nothing changes until you save.',
  saved: 'Your changes are saved.',
  tooMany: 'This booking has been changed too often to be changed here again. Please write to the office.',
  stale: 'Somebody changed this booking after you opened it, so your changes were not saved. It now stands as below.',
  typed: 'You had typed:',
  noRoom: 'Nobody can be added just now, so nothing was changed. Remove the extra people to save the rest.',
  repriced: 'That ticket’s price has changed, so nothing was saved. Check the total and save again.',
  withdrawn: (ticket: string) => `“${ticket}” is no longer on sale, so nobody else can be given it.`,
  notChanged: 'Nothing was changed.',
  settled: 'It is too late to change or cancel this booking here.',
  notSaved: 'Your changes may not have been saved',
  papers: 'Invoices and payments',
  owed: (amount: string, day: string) => `You owe ${amount}, due by ${day}.`,
  refund: (amount: string) => `You have paid ${amount} too much. Ask the office about a refund.`,
  nothingOwed: 'Nothing is owed.',
  pay: 'Go to the payment page',
  replaced: 'cancelled',
  cancel: 'Cancel the whole booking',
  cancelling: 'Every place in it is given up, and may go to someone else.',
  credited: 'Its invoice is cancelled with a credit note.',
};

const fr: typeof en = {
  title: 'Votre réservation',
  confirmed: (address) => `La réservation de ${address} est confirmée.`,
  waiting: (address) =>
    `La réservation de ${address} est sur la liste d’attente. Un groupe réduit garde son rang et pourrait obtenir ses places plus tôt.`,
  cancelled: (address) => `La réservation de ${address} est annulée.`,
  howToChange: 'Pour envoyer quelqu’un d’autre, remplacez le nom.',
  save: 'Enregistrer les modifications',
  unsaved: 'Rien ne change tant que vous n’avez pas enregistré.',
  saved: 'Vos modifications sont enregistrées.',
  tooMany: 'Cette réservation a été modifiée trop souvent pour l’être de nouveau ici. Veuillez écrire au bureau.',
  stale:
    'Quelqu’un a modifié cette réservation depuis que vous l’avez ouverte. Vos modifications n’ont donc pas été enregistrées. La voici telle qu’elle est maintenant.',
  typed: 'Vous aviez saisi :',
  noRoom:
    'Il est impossible d’ajouter quelqu’un pour le moment. Rien n’a donc changé. Retirez les personnes ajoutées pour enregistrer le reste.',
  repriced: 'Le prix de ce billet a changé. Rien n’a donc été enregistré. Vérifiez le total et enregistrez de nouveau.',
  withdrawn: (ticket) => `Le billet « ${ticket} » n’est plus en vente et ne peut être attribué à personne d’autre.`,
  notChanged: 'Rien n’a changé.',
  settled: 'Il est trop tard pour modifier ou annuler cette réservation ici.',
  notSaved: 'Vos modifications n’ont peut-être pas été enregistrées',
  papers: 'Factures et paiements',
  owed: (amount, day) => `Vous devez ${amount}, à payer au plus tard le ${day}.`,
  refund: (amount) => `Vous avez payé ${amount} de trop. Communiquez avec le bureau au sujet d’un remboursement.`,
  nothingOwed: 'Aucun montant n’est dû.',
  pay: 'Aller à la page de paiement',
  replaced: 'annulée',
  cancel: 'Annuler toute la réservation',
  cancelling: 'Toutes ses places sont cédées et pourraient aller à d’autres personnes.',
  credited: 'Sa facture est annulée par une note de crédit.',
};

export const bookingLinkWords = { en, fr };
