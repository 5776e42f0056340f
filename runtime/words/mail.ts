// Mail to visitors. Mail to the office is always in English, and is worded in runtime/server/mail/.
const en = {
  confirmed: {
    subject: (title: string) => `You are registered: ${title}`,
    text: 'Your place is confirmed.',
  },
  waiting: {
    subject: (title: string) => `You are on the waiting list: ${title}`,
    text: 'Every place is taken, so you are on the waiting list. If one opens for you, we will write to you.',
  },
  promoted: {
    subject: (title: string) => `You now have a place: ${title}`,
    text: 'A place has opened, and it is yours. Your place is confirmed.',
  },
  cancelled: {
    subject: (title: string) => `Your registration is cancelled: ${title}`,
    text: 'Your registration is cancelled.',
  },
  changed: {
    subject: (title: string) => `Your booking has changed: ${title}`,
    text: 'Your booking has been changed, and now stands as below.',
  },
  partyWaits:
    'There are not enough places, so your booking is on the waiting list. If they open, we will write to you.',
  payLater: 'Please do not pay until your booking is confirmed.',
  toChange: 'To see, change or cancel this booking, or if you did not make it:',
  signedUpAgain:
    'Somebody, perhaps you, has just signed up with your address again. Nothing has changed, whatever the page said: ' +
    'one mailbox holds one place, and your first answers stand. Anyone else needs an address of their own. To change ' +
    'your answers, reply to this message.',
  price: (label: string, amount: string) => `${label}: ${amount}`,
  toPay: (link: string) => `To pay: ${link}`,
  toCancel: 'To cancel, or if you did not sign up:',
};

const fr: typeof en = {
  confirmed: {
    subject: (title) => `Votre inscription est confirmée : ${title}`,
    text: 'Votre place est confirmée.',
  },
  waiting: {
    subject: (title) => `Vous êtes sur la liste d’attente : ${title}`,
    text: 'Toutes les places sont prises. Vous êtes donc sur la liste d’attente. Si une place se libère pour vous, nous vous écrirons.',
  },
  promoted: {
    subject: (title) => `Vous avez maintenant une place : ${title}`,
    text: 'Une place s’est libérée, et elle est à vous. Votre place est confirmée.',
  },
  cancelled: {
    subject: (title) => `Votre inscription est annulée : ${title}`,
    text: 'Votre inscription est annulée.',
  },
  changed: {
    subject: (title) => `Votre réservation a été modifiée : ${title}`,
    text: 'Votre réservation a été modifiée. La voici telle qu’elle est maintenant.',
  },
  partyWaits:
    'Il ne reste pas assez de places. Votre réservation est donc sur la liste d’attente. Si des places se libèrent, nous vous écrirons.',
  payLater: 'Veuillez attendre que votre réservation soit confirmée avant de payer.',
  toChange: 'Pour consulter, modifier ou annuler cette réservation, ou si elle ne vient pas de vous :',
  signedUpAgain:
    'Quelqu’un, vous peut-être, vient de s’inscrire de nouveau avec votre adresse. Rien n’a changé, quoi qu’ait ' +
    'indiqué la page : une adresse courriel donne droit à une seule place, et vos premières réponses demeurent. Toute ' +
    'autre personne doit utiliser sa propre adresse. Pour modifier vos réponses, répondez à ce message.',
  price: (label, amount) => `${label} : ${amount}`,
  toPay: (link) => `Pour payer : ${link}`,
  toCancel: 'Pour annuler, ou si cette inscription ne vient pas de vous :',
};

export const mailWords = { en, fr };
